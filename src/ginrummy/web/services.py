"""What routes work with, made once for each process."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Annotated, cast

from fastapi import Depends
from starlette.requests import HTTPConnection

from ginrummy.room.room import Room
from ginrummy.settings import Settings
from ginrummy.store.db.database import Database
from ginrummy.web.club.current import CurrentClub
from ginrummy.web.limits import RateLimits
from ginrummy.web.shares import FairShares
from ginrummy.web.sockets.registry import Sockets
from ginrummy.web.turns import Turns


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    room: Room
    limits: RateLimits
    # None where the limits are off.
    shares: FairShares | None
    sockets: Sockets
    passwords: Turns
    club: CurrentClub

    def now_ms(self) -> int:
        return self.room.clock.now().at_ms

    def right_of_way(self) -> AbstractContextManager[None]:
        return self.shares.right_of_way() if self.shares else nullcontext()


def services_of(connection: HTTPConnection) -> Services:
    return cast(Services, connection.app.state.services)


# A plain function would be sent to a thread on every request.
async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


Context = Annotated[Services, Depends(_services)]
