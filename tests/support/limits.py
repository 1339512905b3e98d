"""Discord's limits, asserted on the raw JSON of a request."""

import struct

import regex

EPHEMERAL = 1 << 6
COMPONENTS_V2 = 1 << 15
TALLEST_PICTURE = 1.45
MAX_FILE_BYTES = 10 * 2**20
ROW, BUTTON, SELECT, SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = (
    1,
    2,
    3,
    *range(9, 15),
    17,
)
SELECTS = {SELECT, 5, 6, 7, 8}
TEXT_INPUT, USER_SELECT, LABEL, RADIOS, CHECKBOXES = 4, 5, 18, 21, 22
SUBCOMMAND, GROUP = 1, 2

_LINK_STYLE = 5
_FORM_ANSWER = 9
_BLOCKS = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
_CHILDREN = {ROW: {BUTTON, *SELECTS}, SECTION: {TEXT}, CONTAINER: _BLOCKS}
_PICTURE = r"(?![0-9#*])\p{Emoji}[\ufe0f\p{Emoji_Modifier}]?"
_EMOJI = regex.compile(rf"[0-9#*]\ufe0f?\u20e3|\p{{Regional_Indicator}}{{2}}|{_PICTURE}(\u200d{_PICTURE})*")
_COMMAND_NAME = regex.compile(r"[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}")


def check_message(payload: dict, file_sizes=()) -> None:
    """Check a new message or an edit, bare or wrapped in an interaction's answer (autocomplete too)."""
    if payload.get("type") == _FORM_ANSWER:
        check_form(payload["data"])
        return
    if "type" in payload:
        payload = payload.get("data") or {}
    top = payload.get("components") or []
    components = walk(top)
    _within("content", payload.get("content"), 0, 2000)
    _within("embeds", payload.get("embeds"), 0, 10)
    _within("nonce", str(payload.get("nonce", "")), 0, 25)
    _check_choices(payload.get("choices"))
    _check_unique("custom_id", [each["custom_id"] for each in components if "custom_id" in each])
    _check_kinds("a message", top, {*_BLOCKS, CONTAINER})
    for component in components:
        _check_component(component)

    # An edit need not repeat the flag, so the layout speaks for itself unless flags are given.
    needs_v2 = any(each["type"] != ROW for each in top)
    is_v2 = needs_v2 if payload.get("flags") is None else payload["flags"] & COMPONENTS_V2
    if is_v2:
        assert not payload.get("content"), "a V2 message has no content"
        assert not payload.get("embeds"), "a V2 message has no embeds"
        _within("components", components, 0, 40)
        _within("text", "".join(each["content"] for each in components if each["type"] == TEXT), 0, 4000)
    else:
        assert not needs_v2, "V2 components need the V2 flag"
        _within("rows", top, 0, 5)
    _check_files(payload, file_sizes, is_v2)
    _check_mentions(payload, components)


def check_picture(name: str, content) -> None:
    """Discord takes a taller picture, but shows it too small to read. Files that are no PNG pass."""
    if content[:8] == b"\x89PNG\r\n\x1a\n":
        width, height = struct.unpack_from(">II", content, 16)
        assert height <= TALLEST_PICTURE * width, f"{name} is {width} x {height}: too tall for its width"


def check_form(form: dict) -> None:
    _within("title", form["title"], 1, 45)
    _within("custom_id", form["custom_id"], 1, 100)
    _within("fields", form["components"], 1, 5)
    _check_kinds("a form", form["components"], {LABEL})
    controls = [label["component"] for label in form["components"]]
    _check_kinds("a label", controls, {TEXT_INPUT, RADIOS, CHECKBOXES, *SELECTS})
    _check_unique("custom_id", [control["custom_id"] for control in controls])
    for label in form["components"]:
        _within("label", label["label"], 1, 45)
        _within("description", label.get("description"), 0, 100)
        _check_field(label["component"])


def check_commands(payloads) -> None:
    """Check the list of commands that is registered."""
    _within("commands", payloads, 0, 100)
    _check_unique("command", [command["name"] for command in payloads])
    for command in payloads:
        size = _check_command_part(command)
        assert size <= 8000, f"/{command['name']}: {size} characters with its longest translations, over 8000"


def walk(components):
    """Every component of a layout, in reading order."""
    found = []
    for component in components:
        found.append(component)
        if "components" in component:
            found += walk(component["components"])
        if "accessory" in component:
            found.append(component["accessory"])
    return found


def media(components):
    """Every picture or file that a layout shows, as Discord's `{"url": ...}` objects."""
    for component in walk(components):
        if component["type"] == GALLERY:
            yield from (item["media"] for item in component["items"])
        elif component["type"] in (THUMBNAIL, FILE):
            yield component.get("media") or component["file"]


def _within(what, value, least, most):
    size = len(value or ())
    assert least <= size <= most, f"{what}: {size} is outside {least}-{most}: {value!r:.200}"


def _check_unique(what, values):
    assert len(set(values)) == len(values), f"repeated {what}: { {v for v in values if values.count(v) > 1} }"


def _check_mentions(payload, components):
    """Naming somebody in `allowed_mentions` pings them only if the text mentions them too."""
    text = " ".join(each.get("content") or "" for each in (payload, *components))
    for kind, sign in (("users", "@"), ("roles", "@&")):
        allowed = (payload.get("allowed_mentions") or {}).get(kind) or []
        _within(f"mentioned {kind}", allowed, 0, 100)
        _check_unique("mention", allowed)
        unpinged = [one for one in allowed if f"<{sign}{one}>" not in text]
        assert not unpinged, f"the text does not mention {unpinged}"


def _check_kinds(parent, children, allowed):
    for child in children:
        assert child["type"] in allowed, f"{parent} cannot hold a component of type {child['type']}"


def _check_component(component):
    kind = component["type"]
    children = component.get("components", ())
    if children:
        _check_kinds(f"type {kind}", children, _CHILDREN.get(kind, ()))
    if kind == BUTTON:
        _check_button(component)
    elif kind in SELECTS:
        _check_select(component)
    elif kind == ROW:
        _within("row", children, 1, 1 if any(child["type"] in SELECTS for child in children) else 5)
    elif kind == TEXT:
        _within("text", component["content"].strip(), 1, 4000)
    elif kind == SECTION:
        _within("section", children, 1, 3)
        assert "accessory" in component, "a section needs an accessory"
        _check_kinds("an accessory", [component["accessory"]], {BUTTON, THUMBNAIL})
    elif kind == GALLERY:
        _within("gallery", component["items"], 1, 10)
        for item in component["items"]:
            _within("description", item.get("description"), 0, 1024)
    elif kind == THUMBNAIL:
        _within("description", component.get("description"), 0, 1024)
    elif kind == CONTAINER:
        _within("container", children, 1, 40)


def _check_button(button):
    assert button.get("label") or button.get("emoji"), f"a button needs a label or an emoji: {button}"
    _within("label", button.get("label"), 0, 80)
    _check_emoji(button.get("emoji"))
    if button["style"] == _LINK_STYLE:
        _within("url", button.get("url"), 1, 512)
        assert not button.get("custom_id"), "a link has no custom_id"
    else:
        _within("custom_id", button.get("custom_id"), 1, 100)


def _check_select(select):
    _within("custom_id", select.get("custom_id"), 1, 100)
    _within("placeholder", select.get("placeholder"), 0, 150)
    if select["type"] == SELECT:
        _check_options(select, 1, 25)
    else:
        most, defaults = select.get("max_values", 1), select.get("default_values") or []
        assert 1 <= most <= 25, f"cannot pick {most}"
        _within("default values", defaults, 0, most)
        _check_unique("default value", [each["id"] for each in defaults])


def _check_field(field):
    _within("custom_id", field["custom_id"], 1, 100)
    assert field.get("min_values", 1) or not field.get("required", True), "a required field needs a value"
    if field["type"] == TEXT_INPUT:
        longest = field.get("max_length", 4000)
        assert 1 <= longest <= 4000, "a text input holds 1-4000 characters"
        _within("value", field.get("value"), 0, longest)
        _within("placeholder", field.get("placeholder"), 0, 100)
    elif field["type"] in SELECTS:
        _check_select(field)
    else:
        _check_options(field, 2 if field["type"] == RADIOS else 1, 10)
        assert not any("emoji" in option for option in field["options"]), "only a select has emojis"


def _check_options(select, fewest, most_options):
    options = select.get("options")
    _within("options", options, fewest, most_options)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    assert least <= most and 1 <= most <= len(options), (
        f"cannot pick {least}-{most} of {len(options)} options"
    )
    _within("default options", [option for option in options if option.get("default")], 0, most)
    _check_unique("option value", [option["value"] for option in options])
    for option in options:
        _within("option label", option["label"].strip(), 1, 100)
        _within("option value", option["value"], 1, 100)
        _within("option description", option.get("description"), 0, 100)
        _check_emoji(option.get("emoji"))


def _check_emoji(emoji):
    if emoji and not emoji.get("id"):
        assert _EMOJI.fullmatch(emoji["name"]), f"{emoji['name']!r} is not a real emoji"


def _check_files(payload, sizes, is_v2):
    attachments = payload.get("attachments")
    _within("files", attachments, 0, 10)
    _within("files", sizes, 0, 10)
    for size in sizes:
        assert size <= MAX_FILE_BYTES, f"a file of {size} bytes is over 10 MiB"
    for attachment in attachments or ():
        _within("description", attachment.get("description"), 0, 1024)
    if attachments is None or "components" not in payload or not is_v2:
        return
    urls = [item["url"] for item in media(payload["components"])]
    names = [attachment["filename"] for attachment in attachments if "filename" in attachment]
    _check_unique("file name", names)
    for name in names:
        assert any(url.partition("?")[0].endswith(f"/{name}") for url in urls), f"no component shows {name}"
    # A file that is kept by its id alone could have any name.
    if len(names) == len(attachments):
        for url in urls:
            scheme, _, name = url.partition("://")
            assert scheme != "attachment" or name in names, f"{url} is not among the attachments"


def _spellings(part, field):
    return [part.get(field, ""), *(part.get(f"{field}_localizations") or {}).values()]


def _check_choices(choices):
    _within("choices", choices, 0, 25)
    for choice in choices or ():
        for name in _spellings(choice, "name"):
            _within("choice name", name, 1, 100)
        _within("choice value", str(choice["value"]), 0, 100)


def _check_command_part(part):
    """Check a command, subcommand or option, and count its characters as Discord does."""
    names, descriptions = _spellings(part, "name"), _spellings(part, "description")
    for name in names:
        assert _COMMAND_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is no valid command name"
    for description in descriptions:
        _within(f"description of {part['name']}", description, 1, 100)
    options, choices = part.get("options") or [], part.get("choices") or []
    _within(f"subcommands or options of {part['name']}", options, 0, 25)
    translations = [option.get("name_localizations") or {} for option in options]
    for locale in {None}.union(*translations):
        _check_unique("name", [t.get(locale, o["name"]) for t, o in zip(translations, options, strict=True)])
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True), f"{part['name']}: required options come first"
    assert not (choices and part.get("autocomplete")), f"{part['name']}: both choices and autocomplete"
    _check_choices(choices)
    return (
        max(map(len, names))
        + max(map(len, descriptions))
        + sum(max(map(len, _spellings(choice, "name"))) + len(str(choice["value"])) for choice in choices)
        + sum(map(_check_command_part, options))
    )
