import pytest

from core import IllegalMoveError, UnreadableError, parse_card, parse_cards, preset
from core.catalogue import GAMES
from core.gin.moves import BigGin, Discard, Draw, Knock, Pass, Take
from core.gin.scoring import Ending
from tests.core.tables import NORTH, SOUTH, dealt, play

PRESETS = list(GAMES["gin"].presets)
WITH_UPCARD = [name for name in PRESETS if name != "classic"]

MELDED = "5H 6H 7H KC KD KH AC 2C 3C"
EIGHT = "9C 9D 9S JS QS KS 4S 5S 6S 8C"  # counts 8, and has nothing to lay off
FIVE = "9C 9D 9S JS QS KS 4S 5S 6S 5D"


def table(name, tenth="4D", north=EIGHT, top="TD QD", scores=(0, 0)):
    return dealt(preset("gin", name), f"{MELDED} {tenth}", north, top, scores)


def holding(name, tenth, eleventh, north=EIGHT, upcard="TD", scores=(0, 0)):
    """South has eleven cards and is to discard, whatever the opening."""
    if name == "classic":
        return table(name, tenth, north, eleventh, scores)
    return play(table(name, tenth, north, f"{upcard} {eleventh}", scores), "pass", "pass", "draw")


def draw_and_throw_back(game):
    game = game.play("draw")
    return game.play(Discard(game.view(game.turn).hand[-1]))


def test_in_classic_the_non_dealer_has_eleven_cards_and_discards():
    view = table("classic").view(SOUTH)
    assert (len(view.hand), view.opponent_cards, view.upcard, view.stock) == (11, 10, None, 31)
    assert {type(move) for move in view.legal_moves()} == {Discard, Knock}


@pytest.mark.parametrize("name", WITH_UPCARD)
def test_the_upcard_is_offered_to_the_non_dealer_and_then_to_the_dealer(name):
    game = table(name)
    assert (game.turn, set(game.legal_moves())) == (SOUTH, {Take(), Pass()})
    game = game.play("pass")
    assert (game.turn, set(game.legal_moves())) == (NORTH, {Take(), Pass()})
    assert parse_card("TD") in game.play("take").view(NORTH).hand


@pytest.mark.parametrize("name", WITH_UPCARD)
def test_after_two_passes_the_non_dealer_must_draw(name):
    game = play(table(name), "pass", "pass")
    assert (game.turn, game.legal_moves()) == (SOUTH, (Draw(),))
    with pytest.raises(IllegalMoveError, match="both players passed"):
        game.play("take")


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("verb", ["discard", "knock"])
def test_a_taken_upcard_cannot_be_thrown_back_in_that_turn(name, verb):
    game = play(holding(name, "4D", "QD"), "discard QD", "take")
    with pytest.raises(IllegalMoveError, match="cannot go back in the same turn"):
        game.play(f"{verb} QD")
    game = draw_and_throw_back(game.play("discard 8C"))
    assert play(game, "draw", "discard QD").turn is SOUTH


@pytest.mark.parametrize("name", PRESETS)
def test_a_card_drawn_from_the_stock_may_be_thrown_straight_back(name):
    before = holding(name, "4D", "QD").play("discard QD")
    after = draw_and_throw_back(before)
    assert after.view(NORTH).hand == before.view(NORTH).hand
    assert (after.turn, set(after.legal_moves())) == (SOUTH, {Draw(), Take()})


@pytest.mark.parametrize("name", ["classic", "standard", "tournament"])
def test_a_knock_needs_ten_or_less(name):
    assert holding(name, "JD", "QD").play("knock QD").turn is NORTH
    with pytest.raises(IllegalMoveError, match="leaves 11 deadwood, and a knock needs 10 or less"):
        holding(name, "5D", "QD").play("knock QD melds 5H-6H-7H KC-KD-KH")


def test_straight_gin_has_no_knock():
    with pytest.raises(IllegalMoveError, match="only gin can end this hand"):
        holding("straight", "AD", "QD").play("knock QD")


@pytest.mark.parametrize(("upcard", "limit"), [("4H", 4), ("2D", 2), ("JD", 10), ("AH", 0)])
def test_in_oklahoma_the_upcard_sets_the_limit(upcard, limit):
    game = holding("oklahoma", "4D", "QD", upcard=upcard)
    assert game.view(SOUTH).knock_limit == limit
    assert (Knock(parse_card("QD")) in game.legal_moves()) == (limit >= 4)


def test_the_oklahoma_limit_stays_in_sight_when_the_upcard_has_gone():
    game = play(table("oklahoma", "8D", top="4D"), "take", "discard 8D")
    assert game.view(SOUTH).knock_limit == game.view(NORTH).knock_limit == 4


@pytest.mark.parametrize("name", WITH_UPCARD)
def test_a_spade_upcard_doubles_the_hand_in_oklahoma_alone(name):
    game = play(holding(name, "4C", "QD", upcard="7S"), "knock QD", "show")
    assert game.scores == (66 if name == "oklahoma" else 33, 0)


@pytest.mark.parametrize("name", PRESETS)
def test_gin_scores_25_and_the_defenders_count(name):
    assert play(holding(name, "4C", "QD"), "knock QD", "show").scores == (33, 0)


@pytest.mark.parametrize("name", ["classic", "standard", "oklahoma", "tournament"])
def test_an_undercut_scores_25_and_the_difference(name):
    assert play(holding(name, "8D", "QD"), "knock QD", "show").scores == (0, 25)
    assert play(holding(name, "8D", "QD", FIVE), "knock QD", "show").scores == (0, 28)


@pytest.mark.parametrize(
    ("name", "bonus"), [("classic", 25), ("standard", 31), ("oklahoma", 31), ("straight", 31)]
)
def test_eleven_melded_cards_earn_their_bonus_in_place_of_gins(name, bonus):
    game = holding(name, "4C", "8H")
    assert game.view(SOUTH).knocks()[0] == BigGin()
    assert play(game, "gin", "show").scores == (bonus + 8, 0)


def test_in_a_tournament_eleven_melded_cards_discard_as_usual():
    game = holding("tournament", "4C", "8H")
    with pytest.raises(IllegalMoveError, match="gin needs a discard"):
        game.play("gin")
    assert play(game, "knock 8H", "show").scores == (33, 0)


@pytest.mark.parametrize("name", PRESETS)
def test_nothing_is_laid_off_on_gin(name):
    game = holding(name, "4C", "QD", "8H 9H 9D 9S JS QS KS 4S 5S 6S").play("knock QD")
    with pytest.raises(IllegalMoveError, match="8H cannot be laid off"):
        game.play("show melds none layoff 8H")
    assert game.play("show").scores == (33, 0)


def test_the_knockers_melds_are_on_the_table_before_the_defender_lays_off():
    view = holding("classic", "4D", "QD").play("knock QD").view(NORTH)
    assert view.turn is NORTH
    assert sorted(view.knock.spread.cards) == sorted(parse_cards(f"{MELDED} 4D"))
    assert (len(view.knock.spread.melds), view.defence) == (3, None)


def test_melds_that_a_player_lays_out_stand_even_when_there_are_better():
    game = holding("classic", "4D", "QD").play("knock QD melds 5H-6H-7H KC-KD-KH")
    assert game.play("show melds JS-QS-KS 9C-9D-9S").scores == (23 - 10, 0)


def test_a_knock_that_is_not_carried_through_leaves_all_eleven_cards():
    game = holding("classic", "4D", "QD")
    hand = game.view(SOUTH).hand
    game.play("knock QD")
    with pytest.raises(IllegalMoveError):
        game.play("knock KC")
    assert (game.view(SOUTH).hand, len(hand), game.move_count) == (hand, 11, 0)


@pytest.mark.parametrize("move", ["discard 9C", "knock 9C", "knock QD melds 9C-9D-9S"])
def test_a_move_that_names_a_card_not_held_is_refused(move):
    with pytest.raises(IllegalMoveError, match="9C is not in the hand"):
        holding("classic", "4D", "QD").play(move)


@pytest.mark.parametrize(
    "move", ["", "fold", "discard", "take 7D", "knock QD with 5H", "gin melds"]
)
def test_a_misspelled_move_is_unreadable_rather_than_illegal(move):
    with pytest.raises(UnreadableError):
        holding("classic", "4D", "QD").play(move)


def test_an_undercut_can_win_the_game_and_its_bonus():
    game = play(holding("classic", "8D", "QD", FIVE, scores=(80, 90)), "knock QD", "show")
    assert (game.result.winner, game.scores) == (NORTH, (80, 118))
    assert [column.game_bonus for column in game.result.columns] == [0, 100]


@pytest.mark.parametrize("name", PRESETS)
def test_the_game_ends_on_reaching_the_target(name):
    needed = (150 if name == "oklahoma" else 100) - 33
    for start, over in ((needed - 1, False), (needed, True)):
        game = play(holding(name, "4C", "QD", scores=(start, 0)), "knock QD", "show")
        assert (game.result is not None) == over


@pytest.mark.parametrize("name", ["classic", "standard", "oklahoma", "tournament"])
def test_the_winner_deals_next_in_classic_and_elsewhere_the_deal_alternates(name):
    south_won = play(holding(name, "4C", "QD"), "knock QD", "show").deal()
    north_won = play(holding(name, "8D", "QD"), "knock QD", "show").deal()
    assert south_won.state.dealer is SOUTH
    assert north_won.state.dealer is (NORTH if name == "classic" else SOUTH)


def assert_void(game):
    assert (game.turn, game.scores) == (None, (0, 0))
    assert game.state.sheet[-1].outcome.ending is Ending.VOID
    assert game.deal().state.dealer is NORTH


@pytest.mark.parametrize("name", PRESETS)
def test_a_hand_is_void_when_a_turn_would_start_with_two_cards_in_the_stock(name):
    game = holding(name, "4C", "QD").play("discard QD")
    assert not game.view(SOUTH).void_is_near
    while game.view(SOUTH).stock > 3:
        game = draw_and_throw_back(game)
    assert game.view(SOUTH).void_is_near
    assert_void(draw_and_throw_back(game))


def test_the_player_who_leaves_two_cards_in_the_stock_may_still_knock():
    game = holding("classic", "4D", "QD").play("discard QD")
    while game.view(SOUTH).stock > 3:
        game = draw_and_throw_back(game)
    game = game.play("draw")
    assert play(game, game.view(game.turn).knocks()[0], "show").scores != (0, 0)


@pytest.mark.parametrize("name", PRESETS)
def test_a_hand_is_void_after_100_turns(name):
    game = holding(name, "4C", "QD").play("discard QD")
    for _ in range(99):
        game = play(game, "take", Discard(game.view(game.turn).hand[0]))
    assert_void(game)
