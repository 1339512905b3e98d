"""Takes a typed time apart, knowing nothing of now or of zones. All text is folded and simplified."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from engine.text.numerals import NUMBER, number
from engine.text.spellings import any_of, by_spelling

_DAYS = by_spelling(
    {0: "today 今天 今日", 1: "tomorrow tmr tmrw 明天 明日", 2: "后天", 3: "大后天", -1: "yesterday 昨天"}
)
_SHORT = {
    "tonight": "today night",
    "this evening": "today evening",
    "this afternoon": "today afternoon",
    "this morning": "today morning",
    "day after tomorrow": "后天",
    "今晚": "今天晚上",
    "今夜": "今天晚上",
    "今早": "今天早上",
    "明晚": "明天晚上",
    "明早": "明天早上",
    "昨晚": "昨天晚上",
}
_WEEKDAYS = by_spelling(
    {
        0: "mon monday 一 1",
        1: "tue tues tuesday 二 2",
        2: "wed wednesday 三 3",
        3: "thu thur thurs thursday 四 4",
        4: "fri friday 五 5",
        5: "sat saturday 六 6",
        6: "sun sunday 日 天 7",
    }
)
# People disagree on whether "next Friday" is this week's or the one after.
_WEEKS = {"这": (0,), "本": (0,), "下": (1,), "下下": (2,), "next week": (1,), "next": (0, 1)}
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:size]: at for at, name in enumerate(_MONTHS.split(), 1) for size in (3, 4, 9)}
_PARTS = by_spelling(
    {
        range(12): "am a.m 凌晨",
        range(1, 12): "morning 早上 早晨 上午 早",
        range(11, 15): "中午",
        range(12, 24): "pm p.m",
        range(12, 20): "afternoon 下午 傍晚",
        range(17, 29): "night evening 晚上 晚 夜里 夜裡 半夜 深夜",
    }
)
"""The hours that each part of a day holds. Those from 24 on are after its midnight."""
_NAMED_HOURS = {"noon": 12, "midday": 12, "正午": 12, "midnight": 24, "午夜": 24}
_MINUTES = {"半": 30, "一刻": 15, "三刻": 45}
_SECONDS = by_spelling(
    {60: "m min mins minute minutes 分 分钟", 3600: "h hr hrs hour hours 小时 钟头", 86400: "d day days 天"}
)
_ENGLISH_COUNTS = "one two three four five six seven eight nine ten"
_COUNTS = {word: at for at, word in enumerate(_ENGLISH_COUNTS.split(), 1)} | {"a": 1, "an": 1}


def _word(words: str) -> str:
    return rf"(?<![a-z])(?:{words})(?![a-z])"


_MONTH = _word(any_of(_MONTH_NUMBERS))
_DAY_NUMBER = r"(?<![0-9:])(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?(?![0-9:]|\s*[ap]\.?m)"
_YEAR = r"(?P<year>20[0-9]{2})"
_DATES = [
    re.compile(pattern)
    for pattern in (
        rf"{_YEAR}[-/.](?P<month>[0-9]{{1,2}})[-/.](?P<day>[0-9]{{1,2}})t?",
        rf"(?:{_YEAR}年)?(?P<month>{NUMBER})月(?P<day>{NUMBER})[日号]",
        rf"(?P<month>{_MONTH})\.?\s*{_DAY_NUMBER}(?:,?\s*{_YEAR})?",
        rf"{_DAY_NUMBER}\s*(?:of )?(?P<month>{_MONTH})(?:,?\s*{_YEAR})?",
        rf"(?P<month>[0-9]{{1,2}})(?P<either_way>/)(?P<day>[0-9]{{1,2}})(?:/{_YEAR})?",
    )
]
_WEEKDAY = re.compile(
    rf"(?:(?P<week>{any_of(_WEEKS)})个?\s*)?(?:(?:周|星期|礼拜)(?P<chinese>[一二三四五六日天1-7])"
    rf"|(?P<english>{_word(any_of(word for word in _WEEKDAYS if len(word) > 1))}))"
)
_DAY = re.compile(_word(any_of(_DAYS)))
_PART = re.compile(_word(any_of(_PARTS)))
_FILLER = re.compile(_word("at|on|in the|the|this|o'?clock") + r"|[,、的整]|\.(?![0-9])")
_CLOCK = re.compile(
    rf"(?P<hour>{NUMBER})(?:[:.h](?P<digits>[0-9]{{2}})"
    rf"|\s*[点时]钟?\s*(?:(?P<named>{any_of(_MINUTES)})|零?(?P<minute>{NUMBER})\s*分?)?)?"
)
_SPAN = re.compile(r"in\s(?P<english>.+)|(?P<after>.+?)(?:[以之]?后|from now|later)|[再]?过(?P<before>.+)")
_TERM = re.compile(
    rf"\s*(?:and\s)?(?:(?P<half>half an?|半)|(?P<decimal>[0-9]{{1,3}}\.[0-9]{{1,2}})|(?P<whole>{NUMBER})"
    rf"|(?P<count>{any_of(_COUNTS)})\s)\s*个?(?P<and_half>半个?)?\s*(?P<unit>{any_of(_SECONDS)})(?![a-z])\s*"
)


@dataclass
class Said:
    times: tuple[timedelta, ...] = ()
    """Since midnight, each that it could mean."""
    days: int | None = None
    """From today."""
    weekday: int | None = None
    weeks: tuple[int, ...] | None = None
    """From this week, which began on Monday; each that it could mean."""
    year: int | None = None
    dates: tuple[tuple[int, int], ...] = ()
    """Each month and day that it could mean."""

    @property
    def names_no_day(self) -> bool:
        return self.days is None and self.weekday is None and not self.dates


def read_span(typed: str) -> float | None:
    """The seconds in `in 1h 30m` or `两个半小时后`."""
    if not (found := _SPAN.fullmatch(typed)):
        return None
    text, seconds = found["english"] or found["after"] or found["before"], 0.0
    while text:
        if not (term := _TERM.match(text)):
            return None
        whole = number(term["whole"]) if term["whole"] else _COUNTS.get(term["count"], 0)
        halves = bool(term["half"] or term["and_half"])
        seconds += (whole + float(term["decimal"] or 0) + halves / 2) * _SECONDS[term["unit"]]
        text = text[term.end() :]
    return seconds


def take_apart(typed: str) -> Said | None:
    """None unless every word is understood."""
    rest, said = re.sub(any_of(_SHORT), lambda found: _SHORT[found[0]], typed), Said()

    def take(*patterns: re.Pattern[str]) -> re.Match[str] | None:
        nonlocal rest
        for pattern in patterns:
            if found := pattern.search(rest):
                rest = f"{rest[: found.start()]} {rest[found.end() :]}"
                return found
        return None

    if found := take(*_DATES):
        month, day = _MONTH_NUMBERS.get(found["month"]) or number(found["month"]), number(found["day"])
        said.dates = ((month, day), (day, month)) if "either_way" in found.groupdict() else ((month, day),)
        said.year = int(found["year"]) if found["year"] else None
    if found := take(_WEEKDAY):
        said.weekday, said.weeks = _WEEKDAYS[found["chinese"] or found["english"]], _WEEKS.get(found["week"])
    if said.names_no_day and (found := take(_DAY)):
        said.days = _DAYS[found[0]]
    hours: Sequence[int] | None = None
    while found := take(_PART):
        # Both parts must hold in "tonight at 1am", where 1am is hour 25.
        part = _PARTS[found[0]]
        hours = part if hours is None else [one for one in {*hours, *part} if _in_both(one, hours, part)]
    if not (rest := _FILLER.sub(" ", rest).strip()):
        return said if hours or not said.names_no_day else None
    said.times = _times(rest, hours)
    return said if said.times else None


def _in_both(hour: int, *parts: Sequence[int]) -> bool:
    return all(hour in part or hour - 24 in part for part in parts)


def _times(clock: str, part: Sequence[int] | None) -> tuple[timedelta, ...]:
    if clock in _NAMED_HOURS:
        return (timedelta(hours=_NAMED_HOURS[clock]),)
    if not (found := _CLOCK.fullmatch(clock)):
        return ()
    hour = number(found["hour"])
    minute = _MINUTES.get(found["named"]) or number(found["digits"] or found["minute"] or "0")
    if hour > 24 or minute > 59:
        return ()
    if part is not None:
        hours = [one for one in part if (one - hour) % (12 if 1 <= hour <= 12 else 24) == 0]
    elif hour == 12 or not 1 <= hour <= 12 or found["hour"].startswith("0"):
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return tuple(timedelta(hours=one, minutes=minute) for one in hours)
