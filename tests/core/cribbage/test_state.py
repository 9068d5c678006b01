import pytest

from core import IllegalMoveError, UnreadableError, parse_cards, preset
from core.cribbage.board import Part, Tally
from core.cribbage.events import Reset, SaidGo, Scored
from core.cribbage.scoring import Kind, points
from core.cribbage.view import Phase
from core.house_rules import amend
from tests.core.tables import NORTH, SOUTH, dealt, events, play

STANDARD, SHORT, FIVE_CARD = (preset("cribbage", it) for it in ("standard", "short", "five-card"))
BY_HAND, MUGGINS = (amend(STANDARD, {"counting": it}) for it in ("by-hand", "muggins"))


def cut(south, north, starter="2C", rules=STANDARD, scores=(0, 0)):
    """South is to lead from these cards. The crib is 2H 4H 6H 8H."""
    game = dealt(rules, f"{south} 2H 4H", f"{north} 6H 8H", starter, scores)
    return play(game, "crib 2H 4H", "crib 6H 8H")


def peg(game, cards):
    return play(game, *(f"play {card}" for card in cards.split()))


def scored(game):
    return [(it.seat, item.kind, item.points) for it in events(game, Scored) for item in it.items]


def show(rules=STANDARD, scores=(0, 0)):
    """South has pegged 1 and holds 6. North has pegged 2 and holds 12."""
    game = cut("KS KD KH 9S", "QS QD QH QC", "AC", rules, scores)
    game = peg(game, "KS QS KD QD KH QH 9S QC")
    assert game.state.phase is Phase.SHOW
    return game


@pytest.mark.parametrize(("rules", "kept"), [(STANDARD, 4), (SHORT, 4), (FIVE_CARD, 3)])
def test_each_player_throws_two_cards_to_a_crib_of_four(rules, kept):
    size = 3 * kept
    view = cut("KS KD KH 9S "[:size], "QS QD QH QC "[:size], rules=rules).view(SOUTH)
    assert (len(view.hand), view.opponent_cards, view.crib_cards) == (kept, kept, 4)
    assert (view.turn, view.thrown) == (SOUTH, parse_cards("2H 4H"))


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("crib KS", "two different cards"),
        ("crib KS KS", "two different cards"),
        ("crib KS KD KH", "two different cards"),
        ("crib KS QS", "QS is not in the hand"),
        ("play KS", "first throw two cards"),
    ],
)
def test_a_wrong_throw_is_refused_with_the_reason(move, message):
    with pytest.raises(IllegalMoveError, match=message):
        dealt(STANDARD, "KS KD KH 9S 2H 4H", "QS QD QH QC 6H 8H").play(move)


@pytest.mark.parametrize("move", ["", "go", "play", "play KS 2", "count claim many"])
def test_a_misspelled_move_is_unreadable_rather_than_illegal(move):
    with pytest.raises(UnreadableError):
        cut("KS KD KH 9S", "QS QD QH QC").play(move)


def test_a_player_who_cannot_play_says_go_once_and_the_other_plays_on():
    game = peg(cut("KS 5D AC 2D", "QH 7C 9S 9D"), "KS QH 5D")
    assert (events(game, SaidGo), game.turn) == ([SaidGo(NORTH, 25)], SOUTH)
    game = peg(game, "AC 2D")
    assert (len(events(game, SaidGo)), scored(game)) == (1, [(SOUTH, Kind.GO, 1)])


def test_when_neither_can_go_on_the_last_to_play_pegs_one_and_the_other_leads():
    game = peg(cut("KS 8C 9C 9H", "QH 7C 9S 9D"), "KS QH 8C")
    assert (game.scores, game.turn, game.view(NORTH).count) == ((1, 0), NORTH, 0)


def test_31_pegs_two_and_no_go():
    game = peg(cut("KS 5D 9C 9H", "QH 6C 9S 9D"), "KS QH 5D 6C")
    assert (scored(game), game.turn) == ([(NORTH, Kind.THIRTY_ONE, 2)], SOUTH)


def test_31_with_the_last_card_of_the_deal_pegs_no_further_point():
    game = peg(cut("TC TD KS 5D", "7C 4D QH 6C"), "TC 7C TD 4D KS QH 5D 6C")
    assert (scored(game), game.state.phase) == ([(NORTH, Kind.THIRTY_ONE, 2)] * 2, Phase.SHOW)


def test_the_last_card_pegs_one():
    assert scored(show())[-1] == (NORTH, Kind.LAST_CARD, 1)


def test_a_player_with_the_only_cards_left_plays_them_all():
    game = peg(cut("KS 5D AC 2D", "QH 7C 9S 9D"), "KS QH 5D AC 2D 7C 9S 9D")
    assert scored(game)[1:] == [(NORTH, Kind.PAIR, 2), (NORTH, Kind.LAST_CARD, 1)]


def test_nothing_carries_over_into_a_new_count():
    assert peg(cut("KS 8C 9C 9H", "QH 8D 9S 9D"), "KS QH 8C 8D").scores == (1, 0)


def test_a_card_that_would_pass_31_is_refused():
    with pytest.raises(IllegalMoveError, match="count to 34, past 31"):
        peg(cut("KS 5D 9C 9H", "QH 6C 9S 9D"), "KS QH 5D 9S")


def test_a_jack_for_starter_gives_the_dealer_two():
    assert scored(cut("KS KD KH 9S", "QS QD QH QC", "JC")) == [(NORTH, Kind.HEELS, 2)]


def test_a_dealer_on_119_who_turns_a_jack_wins_at_once():
    game = cut("KS KD KH 9S", "QS QD QH QC", "JC", scores=(120, 119))
    assert (game.result.winner, game.scores, game.turn) == (NORTH, (120, 121), None)


def test_a_player_who_pegs_out_wins_before_the_go_is_settled():
    game = peg(cut("KS QD 9C 9H", "QH 7C 9S 9D", scores=(119, 120)), "KS QH QD")
    assert (game.result.winner, scored(game)) == (SOUTH, [(SOUTH, Kind.PAIR, 2)])


def test_the_show_goes_non_dealer_then_dealer_then_crib():
    game = play(show(), "count", "count", "count")
    shows = [(it.seat, it.part, it.points) for it in game.view(SOUTH).shows]
    assert shows == [(SOUTH, Part.HAND, 6), (NORTH, Part.HAND, 12), (NORTH, Part.CRIB, 4)]
    assert game.state.board.sheet[0].tallies == (Tally(1, 6), Tally(2, 12, 4))
    assert (game.state.board.back_pegs, game.scores) == ((1, 14), (7, 18))
    assert game.deal().state.dealer is SOUTH


def test_a_non_dealer_who_counts_out_first_wins_whatever_the_dealer_holds():
    game = show(scores=(116, 118)).play("count")
    assert (game.result.winner, game.scores) == (SOUTH, (121, 120))
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.play("count")


@pytest.mark.parametrize(
    ("rules", "loser", "skunks"),
    [
        *((STANDARD, *case) for case in [(91, 0), (90, 1), (61, 1), (60, 2)]),
        *((SHORT, *case) for case in [(31, 0), (30, 1), (0, 1)]),
        (amend(STANDARD, {"target": 61}), 60, 0),  # a line that nobody could pass skunks nobody
    ],
)
def test_a_loser_who_has_not_passed_a_line_is_skunked(rules, loser, skunks):
    game = cut("KS KD KH 9S", "QS QD QH QC", "JC", rules, (loser, rules.target - 2))
    assert game.result.skunks == skunks


def test_in_five_card_the_first_non_dealer_alone_pegs_three():
    game = cut("KS 8C 9C", "QH 7C 9S", rules=FIVE_CARD)
    assert game.scores == (3, 0)
    game = play(peg(game, "KS QH 8C"), "count", "count", "count")
    assert game.deal().scores == game.scores


@pytest.mark.parametrize("cards", ["KS QH 8C", "KS QH AC TC"])
def test_in_five_card_the_play_is_one_count_and_unplayed_cards_are_shown(cards):
    south = "KS 8C 9C" if "8C" in cards else "KS AC 9C"
    game = peg(cut(south, "QH TC 9S", rules=FIVE_CARD), cards)
    assert (game.state.phase, events(game, Reset)) == (Phase.SHOW, [])
    assert set(game.play("count").view(NORTH).shows[0].shown) == set(parse_cards(south))


@pytest.mark.parametrize("rules", [BY_HAND, MUGGINS])
def test_a_claim_too_high_is_corrected_and_the_true_count_shown(rules):
    game = show(rules).play("count claim 10")
    counted = game.view(SOUTH).shows[0]
    assert (counted.claim, points(counted.items), game.scores) == (10, 6, (7, 2))


@pytest.mark.parametrize(("rules", "scores"), [(BY_HAND, (3, 2)), (MUGGINS, (3, 6))])
def test_points_not_claimed_are_lost_and_under_muggins_go_to_the_opponent(rules, scores):
    game = show(rules).play("count claim 2")
    assert (game.view(SOUTH).shows[0].missed, game.scores) == (4, scores)


def test_muggins_applies_to_the_play_and_can_win_the_game():
    game = cut("KS KD KH 9S", "5S QD QH QC", rules=MUGGINS, scores=(119, 0))
    assert play(game, "play KS", "play 5S claim 0").result.winner is SOUTH


def test_points_are_not_claimed_where_counting_is_automatic():
    with pytest.raises(IllegalMoveError, match="counted and not claimed"):
        show().play("count claim 6")
