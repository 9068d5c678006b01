import json
from dataclasses import fields

import pytest

from core import choose_move
from core.cribbage.events import Cut, Played, Reset, SaidGo, Threw
from core.engine import LONGEST_REQUEST, answer, view_of
from core.engine.request import read_request
from core.gin.events import Discarded, Drew, Passed, Took, TurnedUp
from core.house_rules import spell_rules
from tests.core.players.positions import request
from tests.core.tables import ALL_RULES, SOUTH, random_game

HAND = "AS 2S 3S 7C 7H 9D TD QH KH 4C"
CUT = ("me crib 2C 3C", "starter 7H")
VERBS = {Passed: "pass", Took: "take", Drew: "draw", Discarded: "discard", Played: "play"}


def spelled(history, *, with_go):
    for event in history:
        who = "me" if getattr(event, "seat", None) is SOUTH else "opponent"
        match event:
            case TurnedUp(card):
                yield f"upcard {card}"
            case Threw(cards=(first, second)):
                yield f"me crib {first} {second}"
            case Cut(starter):
                yield f"starter {starter}"
            case SaidGo() if with_go:
                yield f"{who} go"
            case Reset():
                yield "reset"
            case _ if type(event) in VERBS:
                yield f"{who} {VERBS[type(event)]} {getattr(event, 'card', None) or ''}"


def request_for(view, *, with_go):
    return request(
        view.rules.game,
        " ".join(map(str, view.hand)),
        *spelled(view.history, with_go=with_go),
        rules=spell_rules(view.rules),
        scores=view.scores,
        dealer=view.dealer is SOUTH,
    )


@pytest.mark.parametrize("rules", ALL_RULES)
def test_a_request_gives_the_view_and_the_move_of_the_real_game(rules):
    games = [it for it in random_game(ALL_RULES[rules], 2) if it.turn is SOUTH]
    views = [it.view(SOUTH) for it in games if len(it.legal_moves()) > 1][:25]
    assert views
    for index, view in enumerate(views):
        rebuilt = view_of(read_request(request_for(view, with_go=index % 2)))
        names = {it.name for it in fields(view)} - {"history", "sheet", "board", "hands_dealt"}
        assert {it: getattr(rebuilt, it) for it in names} == {it: getattr(view, it) for it in names}
        assert choose_move("club", rebuilt) == choose_move("club", view)


def test_an_answer_is_a_move_in_its_short_form():
    line = request("gin", HAND, "upcard 7D", rules="tournament")
    assert answer(line, "vintage") == {"move": "take"}


def test_eleven_melded_cards_are_answered_with_a_knock():
    line = request("gin", "AS 2S 3S 4S 7C 7H 7D 9D TD JD QD", rules="classic")
    assert answer(line, "vintage") == {"move": "knock QD"}


def test_house_rules_may_amend_a_preset():
    hand = "AS 2S 3S 7C 7H 7D 9D TD JD 4C KH"
    moves = [
        answer(request("gin", hand, rules={"preset": "classic", "knock-limit": limit}), "vintage")
        for limit in (4, 3)
    ]
    assert moves == [{"move": "knock KH"}, {"move": "discard KH"}]


def changed(**changes):
    return json.dumps(json.loads(request("gin", HAND, "upcard 7D")) | changes)


NONSENSE = {
    "not JSON": "{",
    "a JSON object": "[]",
    "nested too deeply": "[" * 60_000,
    "at most": " " * (LONGEST_REQUEST + 1),
    "no 'game'": "{}",
    "unknown game": changed(game="poker"),
    "no rules 'modern'": changed(rules="modern"),
    "'rules' must be": changed(rules=3),
    "'scores' must be": changed(scores=[1, True]),
    "the game is over": changed(scores=[100, 0]),
    "'dealer' must be": changed(dealer="no"),
    "unknown card 'ZZ'": changed(hand=["ZZ"]),
    "repeated card AS": changed(history=["upcard AS"]),
    "has 10 cards, not 2": changed(hand=["AS", "2S"]),
    "opens with the upcard": changed(history=[]),
    "not an event of gin": changed(history=["upcard 7D", "me dance"]),
    "the opponent's turn": changed(dealer=True),
    "the upcard is 7D": changed(dealer=True, history=["upcard 7D", "opponent take 8D"]),
    "opens like": request("cribbage", "5C 5D JH QS", "starter 7H"),
    "has 6 cards, not 4": request("cribbage", "5C 5D JH QS"),
    "can still be played": request("cribbage", "5C 5D JH", *CUT, "me play QS", "reset"),
    "it is my turn": request("cribbage", "5C 5D JH QS", *CUT, "opponent play KS"),
}


@pytest.mark.parametrize("cause", NONSENSE)
def test_a_request_that_makes_no_sense_gets_an_error_that_names_the_cause(cause):
    assert cause in answer(NONSENSE[cause], "club")["error"]
