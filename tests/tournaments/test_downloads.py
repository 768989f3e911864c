"""Results as CSV, and start times as iCalendar files."""

import csv
import io
from datetime import UTC, datetime

from icalendar import Calendar

from tests.club.people import page
from tests.players.people import refusal
from tests.tournaments.hall import tomorrow_ms


def rows_of(reply):
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert reply.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert len({len(row) for row in rows}) == 1
    return rows


def test_results_download_with_every_name_as_text(hall):
    season_id, reader = hall.season(), hall.member()
    names = ["=1+1", "007", 'Zoë, "Z";@x']
    event = hall.run(hall.organiser, names, name="=2+2", format="knockout", season=season_id)
    event.play_round()
    event.play_round()
    points = event["rounds"][1]["pairs"][0]["points"]
    event.score(0, [each if each == 100 else 70 for each in points])
    first, second, third = "“=1+1”", "“007”", '“Zoë, "Z" @x”'
    corrector = f"“{hall.organiser.ok('GET', '/me')['name']}”"

    assert rows_of(reader.get(f"{event.path}/standings.csv")) == [
        ["Place", "Player", "Wins", "Margin", "Opponents’ wins"],
        ["1", first, "2", "30", "1"],
        ["2", second, "1", "10", "2"],
        ["3", third, "0", "-40", "1"],
    ]
    assert rows_of(reader.get(f"{event.path}/games.csv"))[1:] == [
        ["1", "1", second, third, "100", "60", "40", second, "Played out", ""],
        ["1", "", first, "", "", "", "", first, "Bye", ""],
        ["2", "1", first, second, "100", "70", "30", first, "Played out", corrector],
    ]
    assert rows_of(reader.get(f"/seasons/{season_id}/standings.csv"))[:2] == [
        ["Place", "Player", "Wins", "Margin", "Nights", "Wins in 1: =2+2", "Margin in 1: =2+2"],
        ["1", first, "2", "30", "1", "2", "30"],
    ]


def test_a_ladders_open_challenge_and_an_empty_tournament_download_too(hall):
    event = hall.run(format="ladder")
    assert len(rows_of(event.director.get(f"{event.path}/standings.csv"))) == 1
    event = hall.run(walk_ins="AB", format="ladder")
    event.do("POST", "/challenges", challenger="e2", opponent="e1")
    assert rows_of(event.director.get(f"{event.path}/games.csv"))[1:] == [
        ["", "", "“B”", "“A”", "", "", "", "", "Not finished", ""]
    ]


def test_a_calendar_file_holds_the_start_and_a_later_copy_updates_the_same_event(hall):
    def download():
        reply = event.director.get(f"{event.path}/calendar.ics")
        assert reply.headers["content-type"] == "text/calendar; charset=utf-8"
        (entry,) = Calendar.from_ical(reply.content).events
        return entry

    event = hall.run(name="Gin; tea, and Zoë’s cake")
    assert refusal(event.director.get(f"{event.path}/calendar.ics")) == (409, "no-start")
    start_ms = event.do("PATCH", starts_at=tomorrow_ms())["starts_at"]
    before = download()
    assert (before["summary"], before["url"]) == (event["name"], hall.url + event.path)
    assert before.start == datetime.fromtimestamp(start_ms // 1000, UTC)
    assert page(event.director, f"{event.path}/latest").headers["location"] == event.path
    event.do("POST", "/cancel")
    after = download()
    assert (after["uid"], after["status"]) == (before["uid"], "CANCELLED")
    assert after["sequence"] > before["sequence"]
