"""Daily deals in one process: which day it is, a player's table, and what a caller may know of a day."""

import asyncio
from datetime import date
from typing import cast
from zoneinfo import ZoneInfo

from starlette.requests import HTTPConnection

from ginrummy.accounts.player import Player
from ginrummy.practice import daily_games
from ginrummy.practice.daily_days import ONE_DAY, Calendar, Day
from ginrummy.practice.daily_games import DealResult, total
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.rules.units import Json
from ginrummy.store.practice import daily_days, daily_results
from ginrummy.store.practice.daily_results import Attempt, Averages, Ranked
from ginrummy.web.services import Services


class DailyService:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._zone = ZoneInfo(services.settings.time_zone)
        self._calendar: Calendar | None = None
        self._playing_yardstick = asyncio.Lock()

    async def calendar(self) -> Calendar:
        now_ms = self._services.now_ms()
        if self._calendar is None or self._calendar.today.ends_at_ms <= now_ms:
            self._calendar = await self._database.write(daily_days.open_calendar, now_ms, self._zone)
        return self._calendar

    async def table_for(self, player: Player, address: str) -> LiveTable:
        day = (await self.calendar()).day_for(guest=player.guest)
        setup, bot = daily_games.setup_for(day, player.id), daily_games.opponent()
        seating = self._services.room.seating
        return await seating.open_for(player, setup, bot, address=address, day_secret=day.secret)

    async def own_standing(self, player: Player) -> Json:
        """`you` and `streak`, for the day that the player is offered."""
        calendar = await self.calendar()
        day = calendar.day_for(guest=player.guest)
        attempt = await self._attempt(player, day)
        return {"you": await self._you(player, attempt, day), "streak": await self._streak(player, calendar)}

    async def report(self, caller: Player | None, wanted: date | None = None) -> Json:
        """It never holds a card. How each deal went is kept from whoever may still play it."""
        calendar, read = await self.calendar(), self._database.read
        today = calendar.today
        day = await read(daily_days.load_day, wanted) if wanted and wanted != today.date else today
        attempt, is_over = await self._attempt(caller, day), day.ends_at_ms <= self._services.now_ms()
        offered = calendar.day_for(guest=caller is None or caller.guest)
        may_compare = attempt.result is not None if attempt else day.date < offered.date
        caller_id = caller.id if caller else None
        others = await read(daily_results.averages, day.date, caller_id) if may_compare else None
        tomorrow = {"date": today.date + ONE_DAY, "commitment": calendar.tomorrows_commitment}
        return {
            "date": day.date,
            "players": [_ranked(each, may_compare) for each in await read(daily_results.ranking, day.date)],
            "count": await read(daily_results.count_ranked, day.date),
            "bot": daily_games.OPPONENT,
            "ends_at": day.ends_at_ms,
            "commitment": day.commitment,
            "secret": day.secret if is_over else None,
            "next": tomorrow if day is today else None,
            "expert": _scored(await self._yardstick(day)) if may_compare else None,
            "others": others and _averaged(others),
            "you": await self._you(caller, attempt, day),
            "streak": await self._streak(caller, calendar),
        }

    async def _attempt(self, caller: Player | None, day: Day) -> Attempt | None:
        return await self._database.read(daily_results.attempt_of, day.date, caller.id) if caller else None

    async def _you(self, caller: Player | None, attempt: Attempt | None, day: Day) -> Json | None:
        if caller is None or attempt is None:
            return None
        result, place = attempt.result, None
        if result and result.standing == "ranked" and not caller.bot_account:
            place = 1 + await self._database.read(
                daily_results.count_ranked, day.date, above=total(result.deals)
            )
        scored = _scored(result.deals) if result else {"points": None, "deals": None}
        return {
            "table": attempt.table_id,
            "status": result.standing if result else "playing",
            **scored,
            "place": place,
        }

    async def _streak(self, caller: Player | None, calendar: Calendar) -> Json | None:
        if caller is None or caller.guest:
            return None
        return (
            await self._database.read(daily_results.load_streak, caller.id, calendar.today.date)
        )._asdict()

    async def _yardstick(self, day: Day) -> list[DealResult]:
        if stored := await self._database.read(daily_days.stored_yardstick, day.date):
            return stored
        async with self._playing_yardstick:
            if stored := await self._database.read(daily_days.stored_yardstick, day.date):
                return stored
            deals = await asyncio.to_thread(daily_games.yardstick_results, day)
            return await self._database.write(daily_days.store_yardstick, day.date, deals)


def daily_of(connection: HTTPConnection) -> DailyService:
    return cast(DailyService, connection.app.state.daily)


def _scored(deals: list[DealResult]) -> Json:
    return {"points": total(deals), "deals": deals}


def _ranked(ranked: Ranked, with_deals: bool) -> Json:
    player = ranked.player
    return {
        "name": player.name,
        "points": total(ranked.deals),
        "place": ranked.place,
        "id": player.id,
        "emblem": player.emblem,
        "deals": ranked.deals if with_deals else None,
    }


def _averaged(others: Averages) -> Json:
    deals = [{"points": round(mean, 1)} for mean in others.deals]
    return {"count": others.players, "points": round(sum(others.deals), 1), "deals": deals}
