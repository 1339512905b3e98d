import csv
import io
from zoneinfo import ZoneInfo

import pytest

from data.matches.periods import start_season
from data.matches.spreadsheet import COLUMNS, export_csv
from data.standings.totals import set_time_zone
from data.standings.voiding import set_void
from tests.data.playing import NOON, SERVER, person, record


def read(part, delimiter=","):
    assert part.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(part.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_an_empty_server_exports_only_the_heading(connection):
    assert [read(part) for part in export_csv(connection, SERVER, {})] == [[list(COLUMNS)]]


def test_each_person_in_each_match_is_a_line_in_the_servers_time_and_words(connection):
    set_time_zone(connection, SERVER, ZoneInfo("Asia/Shanghai"))
    users = [person(0, 2**60, name='喆𠮷, "한"', forfeited=True), 2, person(0, 3, substitute=True)]
    record(connection, 2**52 - 1, users, [5, -5])
    record(connection, 5, [7, 8], [5, -5], guild_id=SERVER + 1)
    (part,) = export_csv(connection, SERVER, {"match": "对局", "changsha": "长沙麻将"})
    heading, *lines = read(part)
    match = ["#4503599627370495", "2026-06-17 20:00:00", "1", "长沙麻将", "rated"]
    assert heading[0] == "对局"
    assert lines == [
        [
            *match,
            "1",
            '喆𠮷, "한"',
            "#1152921504606846976",
            "forfeited",
            "5",
            "2",
            "0",
            "1500",
            "1447",
            "#9999",
        ],
        [*match, "2", "Player 2", "#2", "played", "-5", "1", "0", "1500", "1553", "#9999"],
        [*match, "1", "Player 3", "#3", "substitute", "", "", "", "", "", "#9999"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1+2", "@everyone", " =1", "\t=1", "＝1", "a;=1;", 'a;"=1'])
def test_no_name_is_read_as_a_formula(connection, name):
    record(connection, 1, [person(0, 1, name=name), 2], [0, 0])
    (part,) = export_csv(connection, SERVER, {})
    assert read(part)[1][6].replace("'", "") == name
    for delimiter in ",;\t":
        assert not any(cell.strip().startswith(tuple("=+-@＝")) for cell in read(part, delimiter)[1])


def test_a_big_export_comes_in_whole_files_and_can_be_held_to_a_season(connection):
    for number in range(20):
        record(connection, number, [1, 2], [1, -1])
    start_season(connection, SERVER, 2, NOON)
    record(connection, 20, [1, 2], [1, -1])
    set_void(connection, [20], True)
    (whole,) = export_csv(connection, SERVER, {})
    parts = export_csv(connection, SERVER, {}, part_bytes=1000)
    assert max(map(len, parts)) <= 1000
    assert [line for part in parts for line in read(part)[1:]] == read(whole)[1:]
    (season,) = export_csv(connection, SERVER, {}, season=2)
    assert [(line[0], line[4]) for line in read(season)[1:]] == [("#20", "voided")] * 2
