"""The peer: a bare socket relay on the room's stack. It hands each message to both seats, and that is all."""

import gc
import sys
from collections import defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from ginrummy.web.server.serve import SOCKET_OPTIONS

app = FastAPI(telemetry={"tracing": False, "metrics": False, "logs": False})
tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


@app.get("/healthz")
async def health() -> bool:
    return True


@app.websocket("/api/v1/tables/{table_id}/changes")
async def relay(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    seats = tables[table_id]
    seats.append(socket)
    with suppress(WebSocketDisconnect):
        await socket.send_text('{"seq":0}')
        while True:
            message = await socket.receive_text()
            for seat in seats:
                await seat.send_text(message)


if __name__ == "__main__":
    gc.disable()
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", **SOCKET_OPTIONS)
