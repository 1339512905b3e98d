"""An HTTP proxy that leads to the loopback Discord alone, whatever it is asked for."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

_REQUEST = re.compile(rb"(?:GET|POST|PUT|PATCH|DELETE) (?:http|ws)://[^/ ]+(/\S*) HTTP/1\.1\r\n")


@asynccontextmanager
async def proxy_to(discord):
    """Gives its address, and the paths that have been asked for through it."""
    paths = []

    async def copy(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                paths.extend(path.decode() for path in _REQUEST.findall(data))
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", discord.port)
        await asyncio.gather(copy(reader, requests), copy(answers, writer))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", paths
    finally:
        server.close()
