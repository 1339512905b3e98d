"""A person at a Discord client, who can do only what the client offers."""

from collections import deque
from dataclasses import dataclass, field

from discord import Permissions

from tests.support import limits
from tests.support.forms import filled_in
from tests.support.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMISSION, Interaction
from tests.support.loopback.places import BOT, BOT_PERMISSIONS, Channel, User

_EPHEMERALS_KEPT = 100


@dataclass(eq=False, repr=False, kw_only=True)
class Person(User):
    world: object
    locale: str = "en-US"
    dms_closed: bool = False
    permissions: Permissions = BOT_PERMISSIONS
    dm: Channel | None = None
    guilds: set = field(default_factory=set)
    """The servers that they have been seen in."""
    _ephemerals: deque = field(default_factory=deque)

    def sees(self, channel):
        """The messages that they see in a channel, oldest first."""
        return [message for message in channel.messages.values() if message.audience in (None, self)]

    def slash(self, channel, command, /, **options):
        """Send a registered command, such as `slash(channel, "mahjong new", pace="fast")`."""
        return self._interact(COMMAND, channel, self._command_data(command, options))

    def autocomplete(self, channel, command, /, **options):
        """Ask for choices for the last of the options, which is the one being typed."""
        return self._interact(AUTOCOMPLETE, channel, self._command_data(command, options, is_typing=True))

    def click(self, message, custom_id):
        """Tap a button. A copy of a message as it once was stands for a screen that lags."""
        self._control(message, custom_id, {limits.BUTTON})
        return self._use(message, {"custom_id": custom_id, "component_type": limits.BUTTON})

    def select(self, message, custom_id, *values):
        select = self._control(message, custom_id, limits.SELECTS)
        assert select.get("min_values", 1) <= len(values) <= select.get("max_values", 1), (
            "too many or too few"
        )
        if select["type"] == limits.SELECT:
            offered = {option["value"] for option in select["options"]}
            assert offered.issuperset(values), f"{values} are not all among {offered}"
        data = {"custom_id": custom_id, "component_type": select["type"], "values": list(map(_value, values))}
        return self._use(message, data | _resolved(values))

    def fill(self, asked, /, **values):
        """Submit the form that answered the interaction `asked`. Fields left out stay as they were shown."""
        assert asked.user is self and asked.form, "they were shown no form"
        given, components = filled_in(asked.form, values), []
        for label in asked.form["components"]:
            kind, name = label["component"]["type"], label["component"]["custom_id"]
            value = given[name]
            answer = {"values": list(map(_value, value))} if isinstance(value, list) else {"value": value}
            components.append({"type": limits.LABEL, "component": {"type": kind, "custom_id": name} | answer})
        data = {"custom_id": asked.form["custom_id"], "components": components}
        return self._interact(SUBMISSION, asked.channel, data, asked.source)

    def receive_ephemeral(self, message):
        # A client forgets them too, and a long run must not grow.
        self._ephemerals.append(message)
        if len(self._ephemerals) > _EPHEMERALS_KEPT:
            self.world.delete_message(self._ephemerals.popleft())

    def _control(self, message, custom_id, kinds):
        assert message.audience in (None, self), f"{self.name} cannot see this message"
        assert not message.deleted, "the message is gone"
        control = message.controls.get(custom_id)
        assert control and control["type"] in kinds, f"no such {custom_id} among {list(message.controls)}"
        assert not control.get("disabled"), f"{custom_id} is disabled"
        return control

    def _use(self, message, data):
        current = message.channel.messages.get(message.id)
        assert current, "the message is gone"
        return self._interact(COMPONENT, message.channel, data, current)

    def _command_data(self, path, values, is_typing=False):
        name, *subcommands = path.split()
        spec = command = _named(self.world.commands, name)
        data = inner = {"id": command["id"], "name": name, "type": 1}
        for name in subcommands:
            spec = _named(spec.get("options", ()), name)
            inner["options"] = [{"name": name, "type": spec["type"]}]
            inner = inner["options"][0]
        offered = spec.get("options", ())
        inner["options"] = []
        for name, value in values.items():
            option = _named(offered, name)
            choices = [choice["value"] for choice in option.get("choices") or ()]
            assert not choices or value in choices, f"{value!r} is not among {choices}"
            inner["options"].append({"name": name, "type": option["type"], "value": _value(value)})
        if is_typing:
            assert option.get("autocomplete"), f"{name} has no autocomplete"
            inner["options"][-1]["focused"] = True
        else:
            for option in offered:
                assert option["type"] > limits.GROUP, f"/{path} needs a subcommand"
                assert not option.get("required") or option["name"] in values, f"{option['name']} is required"
        return data | _resolved(values.values())

    def _interact(self, kind, channel, data, source=None):
        world, guild = self.world, channel.guild
        assert channel.id in world.channels and channel.recipient in (None, self), "no such channel for them"
        interaction = Interaction(world.new_id(), kind, self, channel, data, world.now(), source)
        world.interactions[interaction.token] = interaction
        event = {
            "id": str(interaction.id),
            "application_id": str(BOT.id),
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel": channel.to_json(),
            "channel_id": str(channel.id),
            "locale": self.locale,
            "app_permissions": str(channel.permissions.value),
            "attachment_size_limit": limits.MAX_FILE_BYTES,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "context": 0 if guild else 1,
        }
        if source:
            event["message"] = source.to_json()
        if guild:
            self.guilds.add(guild)
            member = self.to_member_json() | {"permissions": str(self.permissions.value)}
            event |= {"guild_id": str(guild.id), "guild_locale": guild.locale, "member": member}
        else:
            event["user"] = self.to_json()
        if not guild or guild.has_bot:
            world.gateway.dispatch(guild, "INTERACTION_CREATE", event)
        return interaction


def _named(specs, name):
    by_name = {spec["name"]: spec for spec in specs}
    assert name in by_name, f"{name} is not registered, only {list(by_name)}"
    return by_name[name]


def _value(value):
    return str(value.id) if isinstance(value, User) else value


def _resolved(values):
    users = {str(each.id): each.to_json() for each in values if isinstance(each, User)}
    return {"resolved": {"users": users}} if users else {}
