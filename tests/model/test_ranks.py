import pytest

from roundwise.model.ranks import rank_index, rank_name, read_rank


@pytest.mark.parametrize(
    ("typed", "rank"),
    [("5 Kyu", "5k"), ("05k", "5k"), ("３段", "3d"), ("7급", "7k"), ("9 dan pro", "9p")],
)
def test_a_grade_is_read_as_people_write_it(typed, rank):
    assert read_rank(typed) == rank


@pytest.mark.parametrize("typed", ["", "k", "0k", "31k", "10d", "0p", "-3", "1500", "5 kg", "1.5k"])
def test_what_is_no_grade_is_refused(typed):
    with pytest.raises(ValueError, match=typed or "^$"):
        read_rank(typed)


def test_the_amateur_scale_has_no_gap_between_kyu_and_dan():
    scale = [f"{n}k" for n in range(30, 0, -1)] + [f"{n}d" for n in range(1, 10)]
    assert [rank_index(rank) for rank in scale] == list(range(-30, 9))
    assert [rank_name(index) for index in range(-30, 9)] == scale


def test_professionals_are_paired_as_seven_to_nine_dan():
    paired_as = [rank_name(rank_index(f"{n}p")) for n in range(1, 10)]
    assert paired_as == ["7d"] * 3 + ["8d"] * 3 + ["9d"] * 3
