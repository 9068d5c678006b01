import pytest

from core.statistics.runs import samples, streaks, trend, window


@pytest.mark.parametrize(
    ("results", "expected"),
    [("", (0, 0, 0)), ("WW", (2, 2, 0)), ("WWWLLW", (1, 3, 2)), ("LWLLL", (-3, 1, 3))],
)
def test_streaks_are_the_latest_run_and_the_longest_of_each_kind(results, expected):
    assert streaks(result == "W" for result in results) == expected


@pytest.mark.parametrize("games", [1, 9, 119, 120, 200, 10_000])
def test_each_point_of_a_trend_is_the_average_of_its_window(games):
    amounts = [number * 7 % 13 for number in range(games)]
    windows = [amounts[: last + 1][-window(games) :] for last in samples(games)]
    assert trend(amounts, [2] * games) == [sum(it) / len(it) / 2 for it in windows]
    assert samples(games)[-1] == games - 1
    assert len(samples(games)) <= 120


def test_no_games_have_no_trend():
    assert trend([], []) == []
