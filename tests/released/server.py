"""The Discord server that the released database was made in, with the same ids every time."""

import itertools
from unittest.mock import patch

CHANNELS = ("finished", "lobby", "changsha", "yongfeng")
FIRST_ID = 1_400_000_000_000_000_000


def build_server(club):
    """Moves the club there, and gives its channels and its people by name. Ann is a manager."""
    with patch.object(club.env.backend, "snowflake", itertools.count(FIRST_ID).__next__):
        club.guild = club.stage.guild = club.env.create_guild("Released")
        channels = {name: club.guild.create_text_channel(name) for name in CHANNELS}
        people = {name: club.person(name, manager=name == "Ann") for name in ("Ann", "Bo", "Cai", "Dee")}
        people["小美"] = club.person("小美", locale="zh-CN")
        people["Shut"] = club.person("Shut", dms=False)
        for person in people.values():
            assert person.member.user.dm_channel.id - FIRST_ID < 100
    club.channel = channels["finished"]
    return channels, people
