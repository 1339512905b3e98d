import os
import subprocess
import sys
from datetime import UTC, datetime
from importlib import resources
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.interactions.zones import WELL_KNOWN, _listed_names, offset_at, zones_like, zones_meant
from bot.ui.local_time import zone_name
from data.matches.periods import time_zone
from data.preferences import load_person

WINTER, SUMMER = (datetime(2027, month, 15, 12, tzinfo=UTC).timestamp() for month in (1, 7))
ZONES = sorted(available_timezones() - {"Factory"})


@pytest.mark.parametrize(
    ("hours", "row"),
    [
        (8, "GMT+8|UTC+8|utc +08:00|+8|+0800|东八区|東8區|ＵＴＣ＋８|东八时区|Etc/GMT-8"),
        (-5, "GMT-5|UTC−5|西五区|-05:00"),
        (5.5, "UTC+5:30|GMT+5.5|+0530"),
        (5.75, "UTC+5:45"),
        (9.5, "UTC+9:30"),
        (-9.5, "UTC-9:30"),
        (12, "UTC+12|东十二区"),
        (0, "UTC|GMT|UTC+0"),
    ],
)
def test_an_offset_means_what_it_says_all_year(hours, row):
    for text in row.split("|"):
        (zone,) = zones_meant(text, WINTER)
        assert {offset_at(zone, moment).total_seconds() for moment in (WINTER, SUMMER)} == {hours * 3600}, (
            text
        )
        assert zones_like(text, WINTER)[0] == zone and "Etc/GMT+8" not in zones_like(text, WINTER)


@pytest.mark.parametrize(
    ("zone", "row"),
    [
        (
            "Asia/Shanghai",
            "南昌|深圳|長沙|湖南省|江西省南昌市|Xi'an|Ji’an|Guang Zhou|北京時間|Changsha, China|中国",
        ),
        ("Asia/Taipei", "臺灣|高雄|Taipei|台北市"),
        ("America/Los_Angeles", "PT|pst|PDT|Pacific Time|洛杉矶|洛杉磯|美西时间"),
        ("America/New_York", "EST|ET|Eastern Standard Time|纽约|new york|New York, USA"),
        ("Europe/Berlin", "CEST|CET|Germany|德國"),
        ("America/Sao_Paulo", "São Paulo"),
        ("Asia/Kolkata", "India|印度"),
    ],
)
def test_a_place_or_abbreviation_is_the_zone_that_is_meant(zone, row):
    assert {text: zones_meant(text, WINTER) for text in row.split("|")} == {
        text: [zone] for text in row.split("|")
    }


def test_what_could_be_several_zones_is_not_guessed():
    assert zones_meant("CST", WINTER) == ["Asia/Shanghai", "America/Chicago"]
    assert zones_meant("新疆", WINTER) == ["Asia/Shanghai", "Asia/Urumqi"]
    assert {"America/New_York", "America/Phoenix"} <= set(zones_meant("美国", WINTER))
    assert zones_meant("Spain", WINTER) == ["Europe/Madrid", "Atlantic/Canary"]
    assert zones_like("南", WINTER)[0] == "Asia/Shanghai"
    assert zones_meant("07:02", WINTER) == ["America/New_York", "America/Bogota"]
    assert zones_meant("UTC+15", WINTER) == zones_meant("UTC+8:10", WINTER) == []


@pytest.mark.parametrize("now", [WINTER, SUMMER])
def test_the_question_offers_the_time_of_every_place(now):
    places = [zone for zone in ZONES if not zone.startswith("Etc/")]
    assert {offset_at(zone, now) for zone in places} == {offset_at(zone, now) for zone in WELL_KNOWN}


def test_every_zone_reads_back_from_its_shown_name():
    assert {zone for zones in _listed_names().values() for zone in zones} <= set(ZONES)
    for zone in (one for one in ZONES if "/" in one):
        (read,) = zones_meant(zone_name(zone), WINTER)
        assert offset_at(read, SUMMER) == offset_at(zone, SUMMER), zone


@given(
    st.text(max_size=12)
    | st.lists(st.sampled_from([*"+-:.0189东西十区 /", "UTC", "Etc/", "南昌"])).map("".join)
)
def test_any_text_gives_real_zones_or_none(text):
    assert {*zones_meant(text, WINTER), *zones_like(text, WINTER)} <= set(ZONES)


def test_the_systems_zone_files_are_not_used(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Shanghai").write_bytes((resources.files("tzdata") / "zoneinfo/UTC").read_bytes())
    code = (
        "import data.matches.periods, datetime, zoneinfo;"
        "print(datetime.datetime(2027, 1, 1, tzinfo=zoneinfo.ZoneInfo('Asia/Shanghai')).utcoffset())"
    )
    environment = os.environ | {"PYTHONTZPATH": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"8:00:00"


def clock(club, zone):
    return f"It is {datetime.fromtimestamp(club.now(), ZoneInfo(zone)):%a %H:%M} there now."


async def test_a_persons_zone_is_echoed_with_its_time_and_an_unknown_one_is_asked_for(club):
    ann = club.person("Ann")
    ((label, value),) = (await ann.suggestions("settings", "time_zone", "GMT+8")).items()
    for sent in (label, value):
        text = (await ann.command("settings", time_zone=sent)).text
        assert "`UTC+8`" in text and clock(club, "Asia/Shanghai") in text

    question = await ann.command("settings", time_zone="**Atlantis**", quiet_from=23, quiet_until=8)
    assert r"“\*\*Atlantis\*\*”. What time is it there now?" in question.text
    await club.restart()
    assert question.choices("zone")["America/Denver"].endswith(" · Denver")
    assert "do not know" in (await ann.forge(question, "1:zone:0:23-8", "../UTC")).text
    await ann.pick(question, "zone", "America/Denver")
    assert clock(club, "America/Denver") in question.text
    person = await club.app.database.read(load_person, ann.id)
    assert (person.zone, person.quiet_hours) == ("America/Denver", (23, 8))


async def test_a_servers_zone_is_asked_for_and_only_a_manager_answers(club):
    boss = club.person("Boss", manager=True)
    question = await boss.command("admin settings", time_zone="CST")
    assert list(question.choices("admin-zone")) == ["America/Chicago", "Asia/Shanghai"]
    ann = club.person("Ann")
    await ann.forge(await ann.command("help"), "1:admin-zone:0", "Asia/Shanghai")
    assert (await club.app.database.read(time_zone, club.guild.id)).key == "UTC"
    await boss.pick(question, "admin-zone", "Asia/Shanghai")
    assert "`Asia/Shanghai`" in question.text and clock(club, "Asia/Shanghai") in question.text
