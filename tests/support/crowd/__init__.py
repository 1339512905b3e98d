"""Scripted people who play through the loopback Discord, and what they saw and did."""

from tests.support.crowd.parties import Crowd, Party
from tests.support.crowd.players import Habits
from tests.support.crowd.records import Records

__all__ = ["Crowd", "Habits", "Party", "Records"]
