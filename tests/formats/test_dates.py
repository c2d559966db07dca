from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundwise.formats.dates import Day, day_comes_first, read_date


@given(
    st.dates(date(1900, 1, 1), date(2100, 1, 1)),
    st.sampled_from(
        [
            "%Y/%m/%d",
            "%Y%m%d",
            "%d.%m.%Y",
            "%d. %m. %Y",
            "%b %d, %Y",
            "%A %d %B %Y",
            "%Y-%m-%dT10:30",
        ]
    ),
)
def test_every_usual_spelling_gives_the_day(day, spelling):
    assert read_date(day.strftime(spelling)) == Day(day.isoformat())


def test_a_day_and_month_that_could_be_exchanged_are_reported():
    assert read_date("03/04/2010") == Day("2010-04-03", "2010-03-04")
    assert read_date("03/04/2010", day_first=False) == Day("2010-03-04")
    assert not any(read_date(text).ambiguous for text in ("13/04/2010", "4/13/2010", "4/4/2010"))


def test_a_column_shows_its_order_only_if_it_agrees_with_itself():
    assert day_comes_first(["01/02/2000", "25/12/2000"]) is True
    assert day_comes_first(["12/25/2000", "25/12/2000"]) is None


@pytest.mark.parametrize("text", ["1978", "1978/00/00", "00.00.1978", "1978/05"])
def test_a_year_may_stand_alone(text):
    assert read_date(text) == Day("1978")


@pytest.mark.parametrize("text", ["", " .  . ", "2010-02-30", "soon", "0000/00/00", "2010-²-3x"])
def test_what_is_no_date_gives_none(text):
    assert read_date(text) is None


@given(st.text())
def test_no_text_is_a_crash(text):
    day = read_date(text)
    assert day is None or len(day.iso) in (4, 10)
