"""Computer players against each other."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from core.deals import LAST_DEAL, NumberedDeal
from core.game import Computer, Game
from core.interface import Pair, Rules, Seat
from core.players import choose_move, computer

MOST_GAMES = 2 * (LAST_DEAL + 1)  # every deal, from both chairs
_Z95 = 1.959964


def play_out(game: Game) -> Game:
    """Play on until the game ends, or it is a person's turn."""
    while not game.result:
        if game.turn is None:
            game = game.deal()
        elif isinstance(player := game.setup.players[game.turn], Computer):
            game = game.play(choose_move(player.level, game.view(game.turn), player.seed))
        else:
            break
    return game


def match_game(rules: Rules, levels: Pair[str], first_deal: NumberedDeal, index: int) -> Game:
    """One game of a match. The first level sits south, and each deal is played from both chairs."""
    number = (first_deal.number + index // 2) % (LAST_DEAL + 1)
    players = computer(levels[0], seed=number), computer(levels[1], seed=number)
    return play_out(Game.start(rules, number, Seat(index % 2), players))


def play_match(
    rules: Rules, levels: Pair[str], games: int, first_deal: NumberedDeal
) -> Iterator[Game]:
    return (match_game(rules, levels, first_deal, index) for index in range(games))


@dataclass(frozen=True)
class Standing:
    """How the first level has done."""

    games: int
    wins: int

    @property
    def win_percent(self) -> float:
        return 100 * self.wins / self.games

    @property
    def interval95(self) -> float:
        """Half the width of Wilson's interval, which stays honest near 0% and 100%."""
        spread = self.wins * (self.games - self.wins) / self.games + _Z95**2 / 4
        return 100 * _Z95 * sqrt(spread) / (self.games + _Z95**2)
