from dataclasses import replace

import pytest

from core import InputError, preset
from core.house_rules import amend, spell_rules
from tests.core.tables import ALL_RULES


@pytest.mark.parametrize("rules", ALL_RULES.values(), ids=ALL_RULES)
def test_rules_read_back_from_their_spelling(rules):
    assert amend(preset(rules.game), spell_rules(rules)) == rules


def test_a_rule_may_be_given_as_a_json_value():
    changes = {"knock_limit": 7, "Spades-Double": True, "big-gin-bonus": None}
    expected = replace(preset("gin"), knock_limit=7, spades_double=True, big_gin_bonus=None)
    assert amend(preset("gin"), changes) == expected


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"knock-limit": 11}, "knock-limit must be from 0 to 10, not '11'"),
        ({"target": 0}, "target must be from 1 to 1000"),
        ({"target": True}, "target must be from 1 to 1000"),
        ({"target": None}, "target must be from 1 to 1000"),
        ({"target": 99.5}, "target must be from 1 to 1000"),
        ({"big-gin-bonus": -1}, "from 0 to 100 or none"),
        ({"spades-double": 1}, "yes or no"),
        ({"opening": []}, "eleven-cards or upcard"),
        ({"jokers": 2}, "gin has no rule 'jokers'"),
    ],
)
def test_a_bad_rule_is_named_with_what_it_may_be(changes, message):
    with pytest.raises(InputError, match=message):
        amend(preset("gin"), changes)
