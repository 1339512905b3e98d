import pytest

from render.raster.canvas import Canvas
from tests.support.limits import COMPONENTS_V2, check_commands, check_message, check_picture


def button(name="b", **fields):
    return {"type": 2, "style": 2, "label": "x", "custom_id": str(name), **fields}


def row(*children):
    return {"type": 1, "components": list(children)}


def select(count, **fields):
    options = [{"label": "x", "value": str(n)} for n in range(count)]
    return {"type": 3, "custom_id": "s", "options": options, **fields}


def text(size=1):
    return {"type": 10, "content": "x" * size}


def gallery(*names, **fields):
    return {"type": 12, "items": [{"media": {"url": f"attachment://{name}"}, **fields} for name in names]}


def layout(*components, **fields):
    return {"flags": COMPONENTS_V2, "components": list(components), **fields}


def picker(count):
    defaults = [{"id": str(n), "type": "user"} for n in range(count)]
    return {"type": 5, "custom_id": "p", "max_values": 25, "default_values": defaults}


def pinging(users, mentioned):
    return {"content": " ".join(f"<@{n}>" for n in mentioned), "allowed_mentions": {"users": list(users)}}


def command(name="a", **fields):
    return {"name": name, "description": "x", **fields}


def choices(count):
    return [{"name": "x", "value": n} for n in range(count)]


@pytest.mark.parametrize(
    ("build", "limit", "complaint"),
    [
        (lambda n: layout(row(*map(button, range(n)))), 5, "row"),
        (lambda n: {"components": [row(button(i)) for i in range(n)]}, 5, "rows"),
        (lambda n: layout(row(button("x" * n))), 100, "custom_id"),
        (lambda n: layout(row(button(label="x" * n))), 80, "label"),
        (lambda n: layout(row(select(n))), 25, "options"),
        (lambda n: layout(row(select(3, max_values=n))), 3, "cannot pick"),
        (lambda n: layout(row(button()), *[text()] * (n - 2)), 40, "components"),
        (lambda n: {"components": [text(n - 2000), {"type": 17, "components": [text(2000)]}]}, 4000, "text"),
        (lambda n: layout(gallery("a", description="x" * n)), 1024, "description"),
        (lambda n: {"attachments": [{"id": 0, "description": "x" * n}]}, 1024, "description"),
        (lambda n: {"attachments": [{"id": i} for i in range(n)]}, 10, "files"),
        (lambda n: layout(row(picker(n))), 25, "default values"),
        (lambda n: pinging(range(n), range(n)), 100, "mentioned users"),
        (lambda n: {"nonce": "x" * n}, 25, "nonce"),
        (lambda n: {"type": 4, "data": {"content": "x" * n}}, 2000, "content"),
        (lambda n: {"type": 8, "data": {"choices": choices(n)}}, 25, "choices"),
    ],
)
def test_a_message_may_reach_a_limit_but_not_pass_it(build, limit, complaint):
    check_message(build(limit))
    with pytest.raises(AssertionError, match=complaint):
        check_message(build(limit + 1))


@pytest.mark.parametrize(
    ("payload", "complaint"),
    [
        (layout(row(button()), row(button())), "repeated custom_id"),
        (layout(row(button(), select(1))), "row"),
        (layout(row()), "row"),
        (pinging([1, 1], [1]), "repeated mention"),
        (pinging([1, 2], [1]), "does not mention"),
        (layout(button()), "cannot hold"),
        (layout(text(0)), "text"),
        (layout(text(), content="x"), "no content"),
        (layout(text(), flags=64), "V2 flag"),
        (layout(text(), attachments=[{"id": 0, "filename": "a.png"}]), "no component shows"),
        (layout(gallery("a.png"), attachments=[]), "not among"),
    ],
)
def test_a_malformed_message_is_named(payload, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_message(payload)


def test_a_file_may_have_ten_mebibytes():
    check_message({}, [10 * 2**20])
    with pytest.raises(AssertionError, match="10 MiB"):
        check_message({}, [10 * 2**20 + 1])


def test_a_picture_may_be_no_taller_than_discord_shows_whole():
    check_picture("a.png", Canvas(100, 145).png())
    check_picture("a.txt", b"text")
    with pytest.raises(AssertionError, match="too tall"):
        check_picture("a.png", memoryview(Canvas(100, 146).png()))


def test_only_real_emojis_go_on_buttons():
    for name in ("🀄", "▶️", "1️⃣", "🇨🇳", "👍🏽", "🧑‍💻"):
        check_message(layout(row(button(emoji={"name": name}))))
    check_message(layout(row(button(emoji={"name": "tile_1m", "id": "1"}))))
    for name in ("🀇", "🀅", "1", "中", "✓", "🀄🀄"):
        with pytest.raises(AssertionError, match="not a real emoji"):
            check_message(layout(row(button(emoji={"name": name}))))


@pytest.mark.parametrize(
    ("payload", "complaint"),
    [
        (command("New"), "name"),
        (command("x" * 33), "name"),
        (command(name_localizations={"zh-CN": "新 桌"}), "name"),
        (command(description_localizations={"zh-CN": "字" * 101}), "description"),
        (command(options=[command(str(n)) for n in range(26)]), "subcommands"),
        (command(options=[command(n, name_localizations={"zh-CN": "桌"}) for n in "ab"]), "repeated"),
        (command(options=[command("a"), command("b", required=True)]), "required"),
        (command(options=[command(choices=choices(26))]), "choices"),
    ],
)
def test_a_malformed_command_is_named(payload, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_commands([payload])


def test_a_command_is_as_long_as_its_longest_translations():
    def with_options(**fields):
        options = [command(name, **fields) for name in "abcd"]
        return [command("麻将", options=[command(str(n), options=options) for n in range(25)])]

    check_commands(with_options(description_localizations={"zh-CN": "字" * 70, "zh-TW": "字" * 70}))
    with pytest.raises(AssertionError, match="over 8000"):
        check_commands(with_options(description_localizations={"zh-CN": "字" * 80}))
