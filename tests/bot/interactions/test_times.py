from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.interactions.call import explain
from bot.interactions.times import MOST_DAYS, read_time
from bot.refusal import Refusal
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from data.matches.periods import next_week

NEW_YORK = ZoneInfo("America/New_York")
TUESDAY = "2026-12-29 14:00"


def moment(clock):
    return datetime.fromisoformat(clock).replace(tzinfo=NEW_YORK).timestamp()


def read(text, now=TUESDAY):
    return f"{datetime.fromtimestamp(read_time(text, moment(now), NEW_YORK), NEW_YORK):%m-%d %H:%M}"


MEANT = {
    "12-29 20:30": "20:30|２０：３０|8:30pm|8.30 P.M.|8:30|20h30|晚上八点半|八點半|今天20点30分"
    "|tonight at 8:30",
    "12-29 20:00": "8pm|8 PM|20|今晚8点|今晚八點整|tue 8pm|8 o'clock|this evening at 8|8 in the evening"
    "|晚8点",
    "12-30 20:30": "明天晚上8点半|明晚 8:30|tomorrow 8:30pm|8:30 pm tomorrow|周三20:30|12月30号晚上8点30",
    "01-01 20:00": "fri 8pm|Friday at 20:00|this fri 8pm|8pm on Friday|周五晚上8点|這個禮拜五晚上八點"
    "|星期五20点|jan 1 8pm|1st of January 20:00"
    "|2027-01-01 20:00|1/1 8pm|Fri, Jan 1, 2027 8pm|大后天晚8点|<t:1798851600:F>",
    "01-04 09:05": "mon 09:05|next mon 9:05am|下周一上午九点零五分",
    "01-08 12:00": "下周五中午12点|next week friday noon|1月8日 12:00|8 jan 12pm",
    "01-05 13:00": "tue 1pm|next tue 1pm|周二中午1点",
    "12-30 00:00": "midnight|今晚12点|24:00|12am|tonight at 12|晚上0点",
    "12-30 01:15": "01:15|tonight 1:15am|1:15am tonight|今晚一点一刻|凌晨1点15",
    "12-29 16:00": "in 2 hours|in two hours|两小时后|2個小時以後|in 120 min|2h from now|过两个钟头",
    "12-29 15:30": "in 1h30m|in 1.5 hours|in an hour and 30 minutes|一个半小时后|九十分钟后|下午三点半",
    "12-29 14:30": "in half an hour|半小时后|半个小时之后",
}


@pytest.mark.parametrize(("due", "row"), MEANT.items(), ids=MEANT)
def test_a_typed_time_is_the_one_that_was_meant(due, row):
    assert {text: read(text) for text in row.split("|")} == dict.fromkeys(row.split("|"), due)


@pytest.mark.parametrize("text", ["今晚2点", "晚上2点", "2am", "tonight at 2"])
def test_in_the_small_hours_tonight_is_the_night_that_is_going_on(text):
    assert read(text, "2026-12-30 00:30") == "12-30 02:00"


@pytest.mark.parametrize(
    ("code", "now", "row"),
    [
        ("past", TUESDAY, "13:00|1pm|today 9am|昨晚8点|这周一晚上8点|dec 28 8pm|in 0 minutes|<t:1:R>"),
        ("past", "2026-12-29 21:00", "8pm|今晚8点|8:30"),
        ("ambiguous", TUESDAY, "明天8点|fri 8|tomorrow 8:30|next fri 8pm|1/2 8pm"),
        ("ambiguous", "2026-12-29 07:00", "8:30|八点"),
        ("no-hour", TUESDAY, "fri|明天|tonight|明天下午"),
        ("no-such-day", TUESDAY, "feb 30 8pm|2月29日 20:00|thu jan 1 8pm|13/13 8pm"),
        ("too-far", TUESDAY, "in 91 days|2028-01-01 20:00"),
        ("skipped", "2027-03-13 20:00", "tomorrow 2:30am|今晚2点半"),
        ("twice", "2027-11-06 20:00", "sun 1:30am"),
        ("unknown", TUESDAY, "|soon|25:00|20:61|20am|8pm PST|every fri 8pm|fri sat 8pm|8pm 9pm|in 2|下午9点"),
    ],
)
def test_what_is_past_unclear_or_does_not_exist_is_refused_in_words(code, now, row):
    for text in row.split("|"):
        with pytest.raises(Refusal, match=f"^time-{code}$") as refusal:
            pytest.fail(f"{text} was read as {read(text, now)}")
        assert len({explain(Voice.for_everybody(one, {}), refusal.value) for one in LANGUAGES}) == 3


def test_the_choices_of_an_ambiguous_time_can_be_typed():
    for text, due in (
        ("next fri 8pm", ["01-01 20:00", "01-08 20:00"]),
        ("明天8点", ["12-30 08:00", "12-30 20:00"]),
    ):
        with pytest.raises(Refusal) as refusal:
            read(text)
        assert [read(one.strip("`")) for one in refusal.value.details["choices"].split(" / ")] == due


def test_a_span_is_real_time_across_a_clock_change():
    assert read("in 2 hours", "2027-03-14 01:00") == "03-14 04:00"


WORDS = sorted({word for row in MEANT.values() for text in row.split("|") for word in (text, *text.split())})


@given(
    st.lists(
        st.sampled_from(WORDS) | st.text("0123456789:./-点月日半十 ", max_size=6) | st.text(max_size=2),
        max_size=3,
    ),
    st.integers(1_790_000_000, 1_830_000_000),
)
def test_any_text_gives_a_coming_time_or_a_refusal(words, now):
    try:
        assert now < read_time(" ".join(words), now, NEW_YORK) <= now + MOST_DAYS * 86400
    except Refusal as refusal:
        assert refusal.code.startswith("time-")


@pytest.mark.parametrize(("first", "hours"), [("2027-03-12 20:00", 167), ("2027-11-05 20:00", 169)])
def test_a_weekly_time_stays_on_the_clock_when_the_clocks_change(first, hours):
    following = next_week(moment(first), NEW_YORK)
    assert following - moment(first) == hours * 3600
    assert f"{datetime.fromtimestamp(following, NEW_YORK):%a %H:%M}" == "Fri 20:00"


def test_a_weekly_time_that_the_clocks_skip_is_an_hour_late_only_that_week():
    first = moment("2027-03-07 02:30")
    assert next_week(first, NEW_YORK) == moment("2027-03-14 03:30")
    assert next_week(first, NEW_YORK, weeks=2) == moment("2027-03-21 02:30")
