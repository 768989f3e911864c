"""A slow mobile link in front of a server, on loopback.

A browser's own throttling leaves out service workers and the opening of connections, so this is a TCP proxy.
"""

import asyncio
from contextlib import suppress

BITS_A_SECOND = 1_600_000
ROUND_TRIP_SECONDS = 0.15
_PACKET_BYTES = 1460


class _Direction:
    """All connections share its bandwidth."""

    def __init__(self) -> None:
        self.bytes = 0
        self._free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while packet := await source.read(_PACKET_BYTES):
                self._free_at = max(self._free_at, loop.time()) + len(packet) * 8 / BITS_A_SECOND
                loop.call_at(self._free_at + ROUND_TRIP_SECONDS / 2, self._deliver, packet, sink)
                await asyncio.sleep(self._free_at - loop.time() - 0.005)
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        sink.close()

    def _deliver(self, packet: bytes, sink: asyncio.StreamWriter) -> None:
        if not sink.is_closing():
            self.bytes += len(packet)
            sink.write(packet)


class SlowLink:
    def __init__(self, server_url: str) -> None:
        self._port = int(server_url.rpartition(":")[2])
        self._down, self._up = _Direction(), _Direction()
        self._open: set[asyncio.StreamWriter] = set()

    @property
    def bytes(self) -> int:
        """Both ways, headers included."""
        return self._down.bytes + self._up.bytes

    async def start(self) -> str:
        """The address to browse to."""
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1")
        return f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    async def hang_up(self) -> None:
        for writer in self._open:
            writer.close()
        while self._open:  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def _connect(self, browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        self._open.add(to_browser)
        # TCP's handshake.
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._up.carry(browser, to_server), self._down.carry(server, to_browser))
        self._open.remove(to_browser)
