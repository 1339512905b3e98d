"""Commands that people know, and buttons that are already posted."""

from tests.released import released


def promises(options, path=()):
    """Each command and option, with its type, choices and limits."""
    for option in options:
        here = (*path, option["name"])
        yield here, option
        yield from promises(option.get("options", ()), here)


async def test_every_command_option_and_choice_is_still_offered(club):
    sent = [one.json for one in club.env.http_requests if one.path.endswith("/commands") and one.json]
    today, then = dict(promises(sent[-1])), dict(promises(released("commands.json")))
    assert not then.keys() - today.keys()
    for path, old in then.items():
        new = today[path]
        assert new["type"] == old["type"], path
        if "choices" in new:
            values = [{choice["value"] for choice in one.get("choices", ())} for one in (old, new)]
            assert values[0] and values[0] <= values[1], path
        for least in {"min_value", "min_length"} & old.keys() & new.keys():
            assert new[least] <= old[least], path
        for most in {"max_value", "max_length"} & old.keys() & new.keys():
            assert new[most] >= old[most], path
    newly_required = [
        path
        for path, new in today.items()
        if path[:-1] in then and new.get("required") and not then.get(path, {}).get("required")
    ]
    assert not newly_required


async def test_a_button_of_every_verb_is_understood(club, upgraded):
    ann = upgraded.people["Ann"]
    unknown = (await ann.forge(await ann.command("help"), "1:no-such-verb")).text
    for identity, values in released("buttons.json").items():
        reply = await ann.forge(await ann.command("help"), identity, *values)
        assert getattr(reply, "text", None) != unknown, identity
