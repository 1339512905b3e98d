"""The screens about results, with the worst names, in each language, as pictures and as text.

The `club` fixture holds each message to Discord's limits.
"""

import re

import pytest

from bot.interactions.slash import MAHJONG, Translator
from bot.words import LANGUAGES
from tests.bot.past import AWKWARD_NAMES, store
from tests.data.playing import play
from tests.support import limits


async def test_mahjong_has_at_most_25_subcommands_and_8000_characters(club):
    payload = await MAHJONG.get_translated_payload(club.stage.bot.tree, Translator())
    names = [option["name"] for option in payload["options"]]
    assert {"leaderboard", "profile", "history", "admin", "privacy"} <= set(names) and len(names) <= 25
    limits.check_commands([payload])


@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_screen_keeps_names_as_text(club, language, text_mode):
    people = [
        club.person(name, manager=True, locale=language.replace("en", "en-US")) for name in AWKWARD_NAMES
    ]
    me, shown = people[0], []
    await store(club, people[4:], played=play())
    await store(club, people[:4], played=play())
    match_id = await store(club, [me, *people[-3:]], played=play("yongfeng"))
    await me.command("settings", text_mode=text_mode)

    async def look(step, seen=None):
        seen = await step or seen
        pictures = [name for name in seen.files if name.endswith(".png")]
        assert not seen.pings and not (text_mode and pictures)
        shown.append(seen.text)
        return seen

    board = await look(me.command("leaderboard"))
    await look(me.tap(board, "ranking-share"))
    for key in list(board.choices("ranking-pick:measure"))[1:]:
        await look(me.pick(board, "ranking-pick:measure", key), board)
    for other in (people[-1], people[-2], people[2]):
        await look(me.tap(await look(me.command("profile", user=other.member)), "career-share"))
    seen = await look(me.command("history", user=people[2].member))
    await look(me.tap(seen, "history:0"), seen)
    for older in reversed(seen.choices("history-open")):
        await look(me.forge(seen, f"1:past-match:{older}:0:0"), seen)
    await look(me.pick(seen, "replay-hand", "1"), seen)
    await look(me.pick(seen, "replay-side", "1"), seen)
    for lines in list(seen.choices("replay-jump"))[-2:]:
        await look(me.pick(seen, "replay-jump", lines), seen)
    await look(me.tap(seen, "record-hand"))

    seen = await look(me.command("admin house_rules", name="[a](http://b) @everyone"))
    await look(me.tap(seen, "admin-delete-ask"), seen)
    await look(me.tap(seen, "admin-delete"), seen)
    await look(me.tap(seen, "admin-settings"), seen)
    await look(me.command("admin export"))
    await look(me.command("admin void"))
    await club.lobby(me, people[1])
    for name, options in (("season", {}), ("close", {})):
        seen = await look(me.command(f"admin {name}", **options))
        await look(me.tap(seen, f"admin-{name}"), seen)
    reason = ("[a](http://b) @everyone *_" * 8)[:200]
    seen = await look(me.command("admin void", match=str(match_id)))
    await look(me.fill(await me.tap(seen, "admin-void"), reason=reason), seen)
    for other in people[1:4]:
        await look(me.forge(seen, f"1:admin-person:{other.id}"), seen)
        for deed in ("bar", "hide"):
            await look(me.fill(await me.tap(seen, f"admin-reason:{deed}"), reason=reason), seen)
    await look(me.pick(seen, "admin-compare", people[2]), seen)
    for verb in ("order", "log:1", "log:2", "log:3"):
        await look(me.forge(seen, f"1:admin-{verb}"), seen)
    seen = await look(me.command("privacy"))
    for verb in ("download", "ask", "erase"):
        await look(me.tap(seen, f"privacy-{verb}"), seen)

    text = "\n".join(shown)
    assert "喆𠮷한" in text and "\u2068مرحبا" in text
    assert not re.search(r"@everyone|<@[!&\d]|\]\(|http://|\*\*x|\*_", text)
    # A season's champions are posted for everybody, in the server's language.
    own = "\n".join(one for one in shown if not one.startswith("🏆"))
    assert language == "en" or not re.search(r"\b(match|hand|rating|the|you)\b", own, re.IGNORECASE)
