"""An imitation of Discord on 127.0.0.1, which the real bot talks HTTP and WebSocket to."""

from tests.support.loopback.faults import Fault
from tests.support.loopback.process import BotProcess
from tests.support.loopback.rates import Rates
from tests.support.loopback.server import Loopback

__all__ = ["BotProcess", "Fault", "Loopback", "Rates"]
