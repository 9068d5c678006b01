import pickle
from dataclasses import FrozenInstanceError, dataclass, field, fields, replace

import pytest

from core.frozen import Frozen


class Peg(Frozen):
    hole: int
    colour: str = "red"


class Spare(Peg):
    pass


class Board(Frozen, kw_only=True):
    pegs: list = field(default_factory=list, compare=False)
    maker: str = field(default="", repr=False)
    holes: int

    def __post_init__(self):
        if self.holes < 1:
            raise ValueError("a board needs holes")


def test_fields_are_given_by_place_or_by_name_and_keep_their_order():
    assert Peg(3) == Peg(hole=3) == Peg(3, "red") == Peg(colour="red", hole=3)
    assert list(vars(Peg(colour="blue", hole=3))) == [it.name for it in fields(Peg)]


@pytest.mark.parametrize(
    ("values", "named"),
    [((), {}), ((1, "red", 2), {}), ((1,), {"hole": 2}), ((1,), {"height": 2})],
)
def test_a_missing_extra_repeated_or_unknown_field_is_refused(values, named):
    with pytest.raises(TypeError, match=r"Peg takes \(hole, colour\)"):
        Peg(*values, **named)


def test_keyword_only_fields_have_no_place():
    with pytest.raises(TypeError):
        Board([], "", 61)


def test_a_value_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Peg(3).hole = 4
    with pytest.raises(FrozenInstanceError):
        del Peg(3).hole


def test_values_are_equal_by_class_and_by_the_fields_that_are_compared():
    assert len({Peg(3), Peg(3), Peg(4), Peg(3, "blue"), Spare(3)}) == 4
    assert len({Board(holes=61), Board(holes=61, pegs=[Peg(3)])}) == 1


def test_each_value_has_its_own_made_default():
    assert Board(holes=61).pegs is not Board(holes=61).pegs


def test_a_replaced_value_is_checked_again():
    assert replace(Peg(3), colour="blue") == Peg(3, "blue")
    with pytest.raises(ValueError, match="needs holes"):
        replace(Board(holes=61), holes=0)


def test_a_value_is_shown_without_its_hidden_fields():
    assert repr(Board(holes=61, maker="secret")) == "Board(pegs=[], holes=61)"


def test_an_ordinary_frozen_dataclass_can_extend_one():
    @dataclass(frozen=True)
    class Owned(Spare):
        owner: str = ""

    assert replace(Owned(3, "blue"), owner="Ada") == Owned(3, "blue", "Ada") != Owned(3, "blue")


def test_a_value_is_matched_by_place_and_survives_a_pickle():
    match pickle.loads(pickle.dumps(Spare(3))):
        case Peg(hole, colour):
            found = hole, colour
    assert found == (3, "red")
