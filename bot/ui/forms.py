"""Forms, which Discord calls modals: how they are spelled, and what comes back from one."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from bot.refusal import Refusal
from bot.ui.blocks import Choice, Json, Menu, Picker

MOST_FIELDS = 5
MOST_IN_GROUP = 10
"""Of radio buttons or checkboxes. A `Select` holds 25."""


@dataclass(frozen=True)
class _Field:
    name: str
    """What the submission's handler asks `call.fields` for."""
    label: str

    def _labelled(self, note: str, control: Json) -> Json:
        described = {"description": note[:100]} if note else {}
        return {
            "type": 18,
            "label": self.label[:45],
            "component": control | {"custom_id": self.name},
        } | described


@dataclass(frozen=True)
class TextInput(_Field):
    value: str = ""
    placeholder: str = ""
    longest: int = 100
    many_lines: bool = False
    required: bool = True
    note: str = ""

    def spell(self) -> Json:
        control: Json = {"type": 4, "style": 2 if self.many_lines else 1, "required": self.required}
        texts = {"value": self.value[: self.longest], "placeholder": self.placeholder[:100]}
        control |= {"max_length": self.longest} | {key: text for key, text in texts.items() if text}
        return self._labelled(self.note, control)


@dataclass(frozen=True)
class Select(_Field):
    choices: Sequence[Choice]
    many: bool = False
    """Any number may be picked, or none."""
    note: str = ""

    def spell(self) -> Json:
        (control,) = Menu("", self.name, self.choices, self.many).spell()["components"]
        return self._labelled(self.note, control | {"required": not self.many})


@dataclass(frozen=True)
class Pick(_Field):
    """Any number of a server's people or channels, by id."""

    chosen: Sequence[int] = ()
    channels: bool = False
    note: str = ""

    def spell(self) -> Json:
        (control,) = Picker("", self.name, self.chosen, self.channels).spell()["components"]
        return self._labelled(self.note, control | {"required": False})


@dataclass(frozen=True)
class Radios(_Field):
    choices: Sequence[Choice]
    note: str = ""

    def spell(self) -> Json:
        return self._labelled(self.note, {"type": 21, "required": True, "options": _options(self.choices)})


@dataclass(frozen=True)
class Checkboxes(_Field):
    choices: Sequence[Choice]
    note: str = ""

    def spell(self) -> Json:
        counts = {"required": False, "min_values": 0, "max_values": len(self.choices)}
        return self._labelled(self.note, {"type": 22, "options": _options(self.choices), **counts})


def _options(choices: Sequence[Choice]) -> list[Json]:
    """Only a select's choices can have emojis."""
    return [replace(choice, emoji=None).spell() for choice in choices]


@dataclass(frozen=True)
class Form:
    title: str
    id: str
    """A `custom_id`: the submission goes to the `@button` of its verb."""
    fields: Sequence[TextInput | Select | Pick | Radios | Checkboxes]

    def spell(self) -> Json:
        fields = [field.spell() for field in self.fields]
        return {"title": self.title[:45], "custom_id": self.id, "components": fields}


class Fields:
    """What was submitted. A form may have been open since before an upgrade, and lack a field."""

    def __init__(self, components: Sequence[Json]) -> None:
        controls = [part["component"] for part in components if "component" in part]
        self._given: dict[str, list[str]] = {
            control["custom_id"]: control.get("values")
            or ([control["value"]] if control.get("value") else [])
            for control in controls
        }

    def many(self, name: str) -> list[str]:
        if name not in self._given:
            raise Refusal("form-outdated")
        return self._given[name]

    def one(self, name: str) -> str:
        """Of radio buttons, or of a select that takes one."""
        if len(values := self.many(name)) != 1:
            raise Refusal("form-outdated")
        return values[0]

    def text(self, name: str) -> str:
        """Without the spaces around it, and empty if nothing was typed."""
        return "".join(self.many(name)).strip()
