"""The way to Discord: its addresses, a proxy, and what to tell the operator when there is no way through."""

from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.settings import Settings

_UNTRUSTED = (
    "its certificate is not trusted here ({reason}). Check this machine's date, and install root "
    "certificates: on macOS run Install Certificates.command in Python's folder, and on Linux install "
    "ca-certificates. If a proxy or an antivirus signs the traffic, point SSL_CERT_FILE at its certificate."
)


def point_at(settings: Settings) -> None:
    """Lets a relay, or a stand-in, take Discord's place."""
    if settings.api_url:
        Route.BASE = settings.api_url
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


def proxy_of(settings: Settings) -> str | None:
    """For every request and the gateway. discord.py does not look for one by itself."""
    is_exempt = proxy_bypass_environment(yarl.URL(Route.BASE).host, {"no": settings.no_proxy})
    return settings.proxy.get_secret_value() if settings.proxy and not is_exempt else None


def why_unreachable(error: Exception) -> str:
    """One sentence, with the cure. It never quotes the proxy's address, which may hold a password."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        cause = _UNTRUSTED.format(reason=getattr(error.certificate_error, "verify_message", "invalid"))
    elif isinstance(error, aiohttp.ClientProxyConnectionError):
        cause = "the proxy does not answer. Start it, or correct HTTPS_PROXY."
    elif isinstance(error, aiohttp.ClientHttpProxyError):
        cause = f"the proxy refused with {error.status}. Check HTTPS_PROXY, and any password in it."
    else:
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        cause += ". Check this machine's connection; where Discord is blocked, set HTTPS_PROXY."
    return f"Discord could not be reached: {cause}"
