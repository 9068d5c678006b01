"""How each new game comes about: from the player's choices, or from the game before it."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date

from app.host import COMPUTER, PLAYER
from app.settings import SINGLE, Preferences
from core import Game, InputError, Seat, preset
from core.catalogue import HOUSE
from core.cribbage.rules import CribbageRules
from core.deals import LAST_DEAL, Deal, NumberedDeal, SealedDeal
from core.game import Computer, Person, Setup
from core.house_rules import amend, spell_rules
from core.interface import Rules
from core.players import LEVELS, computer
from core.series import Series, next_setup

_DEALERS = {"me": PLAYER, "opponent": COMPUTER}
_DAY_STEP = 12_289  # odd, so that every number has its day before any comes again


def chosen_rules(preferences: Preferences, game: str) -> Rules:
    name = preferences.of(game, "rules")
    rules = house_rules(preferences, game) if name == HOUSE else preset(game, name)
    if isinstance(rules, CribbageRules):
        return replace(rules, counting=preferences.counting)
    return rules


def house_rules(preferences: Preferences, game: str) -> Rules:
    """As they were kept. A rule that cannot be read keeps its default."""
    rules = preset(game)
    for name, _, value in (it.partition("=") for it in preferences.of(game, "house_rules").split()):
        with suppress(InputError):
            rules = amend(rules, {name: value})
    return rules


def spell_house_rules(rules: Rules) -> str:
    return " ".join(f"{name}={value}" for name, value in spell_rules(rules).items())


def new_game(
    preferences: Preferences, game: str, deal: Deal | None = None, first_dealer: Seat | None = None
) -> Game:
    deal = deal or SealedDeal.draw()
    if first_dealer is None:
        first_dealer = _DEALERS.get(preferences.first_dealer)
    players = Person(preferences.name), _opponent(preferences.opponent, deal)
    setup = Game.start(chosen_rules(preferences, game), deal, first_dealer, players).setup
    return _dealt(replace(setup, series=_new_series(preferences.of(game, "series"))))


def next_game(last: Game, series: Series | None, deal: Deal | None = None) -> Game:
    """The next game of a series, or else another like the last, which the loser deals."""
    setup = last.setup
    if series and not series.is_over:
        setup = next_setup(series, last)
    else:
        dealer = last.result.winner.other if last.result else setup.first_dealer
        kind = setup.series.partition(" ")[0] or SINGLE
        setup = replace(setup, first_dealer=dealer, series=_new_series(kind), carried=(0, 0))
    if isinstance(setup.deal, NumberedDeal):
        deal = NumberedDeal((setup.deal.number + 1) % (LAST_DEAL + 1))
    return _dealt(_reseated(replace(setup, deal=deal or SealedDeal.draw(), assisted=False)))


def next_game_on_terms(
    last: Game, series: Series | None, deal: Deal, first_dealer: Seat | None
) -> Game:
    """As `next_game`, with this deal. With no dealer given, a series has its say, or else a cut."""
    series = series if last.result and series and not series.is_over else None
    setup = next_game(last, series).setup
    if first_dealer is None:
        cut = Game.start(setup.rules, deal).setup.first_dealer
        first_dealer = setup.first_dealer if series else cut
    is_seen = isinstance(deal, SealedDeal) and deal == last.setup.deal
    return _dealt(_reseated(replace(setup, deal=deal, first_dealer=first_dealer, assisted=is_seen)))


def from_the_other_chair(game: Game) -> Game:
    """The same cards again, with the player holding what the computer held."""
    setup = game.setup
    south, north = setup.carried
    swapped = replace(setup, first_dealer=setup.first_dealer.other, carried=(north, south))
    return _dealt(_reseated(replace(swapped, series="", assisted=False)))


def adopted(game: Game, preferences: Preferences) -> Game:
    """A game from a file, with the player at south and a computer of this version at north."""
    if game.result:
        return game
    south, north = game.setup.players
    if not (isinstance(north, Computer) and north.level in LEVELS):
        north = _opponent(preferences.opponent, game.setup.deal)
    if not isinstance(south, Computer):
        return replace(game, setup=replace(game.setup, players=(south, north)))
    players = Person(preferences.name), north  # who takes over from a program, and so had help
    return replace(game, setup=replace(game.setup, players=players, assisted=True))


def deal_of_the_day(day: date) -> NumberedDeal:
    return NumberedDeal(day.toordinal() * _DAY_STEP % (LAST_DEAL + 1))


def _dealt(setup: Setup) -> Game:
    return Game.undealt(setup).deal()


def _reseated(setup: Setup) -> Setup:
    south, north = setup.players
    level = north.level if isinstance(north, Computer) else ""
    level = level if level in LEVELS else Preferences().opponent
    person = south if isinstance(south, Person) else Person()
    return replace(setup, players=(person, _opponent(level, setup.deal)))


def _opponent(level: str, deal: Deal) -> Computer:
    """A numbered game repeats whole. In a sealed one the seed has nothing to do with the secret."""
    return computer(level, deal.number if isinstance(deal, NumberedDeal) else secrets.randbits(15))


def _new_series(kind: str) -> str:
    return "" if kind == SINGLE else f"{kind} {secrets.token_hex(6)}"
