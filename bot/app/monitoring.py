"""Prometheus metrics and a health check. They are served on the bot's own loop, so a stuck bot is silent."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from bot.interactions.services import Services


class _Figures:
    def __init__(self, app: Services) -> None:
        self._app = app

    def collect(self) -> Iterator[Metric]:
        app = self._app
        gauges = (
            ("healthy", "1 while the health check passes.", not ailments(app)),
            ("busy_tables", "Tables that changed in the last minute.", app.context.busy_tables),
            (
                "shedding",
                "0 nothing, 1 boards, 2 pictures too, 3 new tables too.",
                app.context.shedding.level,
            ),
            ("loop_lag_seconds", "How late the event loop runs.", app.context.loop_lag),
            ("requests_waiting", "Requests held back by the global limit.", app.limiter.waiting),
            ("pictures_waiting", "Pictures still to be drawn.", app.wire.pictures.waiting),
        )
        for name, meaning, value in gauges:
            yield GaugeMetricFamily(f"majiang_{name}", meaning, value=value)
        requests = CounterMetricFamily("majiang_requests", "Requests to Discord.", labels=["outcome"])
        for outcome, count in sorted(app.transport.outcomes.items()):
            requests.add_metric([outcome], count)
        yield requests


def ailments(app: Services) -> list[str]:
    outages = app.outages
    signs = (
        (outages.deaf_since, "not connected to Discord"),
        (outages.stalled_since, "the database takes no writes"),
    )
    found = [ailment for since, ailment in signs if since is not None]
    return found if app.database.is_in_place else [*found, "the database was deleted or moved"]


@asynccontextmanager
async def monitoring(app: Services, host: str, port: int) -> AsyncIterator[None]:
    """Serves `/metrics` and `/health`. Raises OSError if the address cannot be had."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Figures(app))

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def health(request: web.Request) -> web.Response:
        found = ailments(app)
        return web.Response(text="\n".join(found or ["ok"]) + "\n", status=503 if found else 200)

    site = web.Application()
    site.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
