"""A tournament as an iCalendar file. A weekly one is a recurring event in its own time zone."""

from datetime import UTC, datetime, timedelta

from icalendar import Calendar, Event

from ginrummy.errors import ConflictError
from ginrummy.messages import Message
from ginrummy.store.tournaments.weekly import Series
from ginrummy.tournaments.state import Tournament
from ginrummy.tournaments.weekly import local_time

# A tournament has no end time, and an event without one is easily missed in a calendar.
_LENGTH = timedelta(hours=3)
# How far ahead the file spells out the zone's changes of clock.
_ZONE_SPAN = timedelta(days=10 * 366)


def _utc(at_ms: int) -> datetime:
    return datetime.fromtimestamp(at_ms // 1000, UTC)


def calendar_file(tournament: Tournament, series: Series | None, room_address: str, at_ms: int) -> bytes:
    """Importing a later copy updates the same event."""
    calendar = Calendar()
    calendar.add("prodid", "-//ginrummy//tournaments//EN")
    calendar.add("version", "2.0")

    def add_event(uid: str, sequence: int, night: Tournament, start: datetime, page: str = "") -> Event:
        event, address = Event(), f"{room_address}/tournaments/{night.id}{page}"
        event.add("uid", f"{uid}@ginrummy")
        event.add("dtstamp", _utc(at_ms))
        event.add("sequence", sequence)
        event.add("summary", night.plan.name)
        event.add("dtstart", start)
        event.add("duration", _LENGTH)
        event.add("url", address)
        # Several calendars show no URL.
        event.add("description", address)
        calendar.add_component(event)
        return event

    if series is None:
        if tournament.plan.starts_at_ms is None:
            raise ConflictError("no-start", Message("tournament.no-start-for-calendar"))
        event = add_event(tournament.id, tournament.seq, tournament, _utc(tournament.plan.starts_at_ms))
        event.add("status", "CANCELLED" if tournament.cancelled else "CONFIRMED")
        return bytes(calendar.to_ical())

    zone, latest = series.time_zone, series.nights[0]
    # Any night may have changed, so the minutes since the series was set up stand for its revision.
    sequence = max(0, at_ms - min(series.first_ms, series.nights[-1].heading.created_at_ms)) // 60_000
    first = local_time(series.first_ms, zone)
    weekly = add_event(series.id, sequence, latest.heading, first, "/latest")
    weekly.add("rrule", {"freq": "weekly", **({"until": _utc(latest.slot_ms)} if series.stopped else {})})
    for slot_ms, night in series.nights:
        if night.cancelled:
            weekly.add("exdate", local_time(slot_ms, zone))
        elif (start_ms := night.plan.starts_at_ms or slot_ms) != slot_ms:
            moved = add_event(series.id, sequence, night, local_time(start_ms, zone))
            moved.add("recurrence-id", local_time(slot_ms, zone))
    calendar.add_missing_timezones(first.date() - timedelta(days=366), _utc(at_ms).date() + _ZONE_SPAN)
    return bytes(calendar.to_ical())
