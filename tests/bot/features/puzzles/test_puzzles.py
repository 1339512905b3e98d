import pytest

from bot.features.puzzles import screens
from bot.features.puzzles.screens import Attempt
from bot.ui.blocks import Row, Text
from bot.ui.phone import fits_a_row
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from engine.games import GAMES
from engine.pieces.tiles import NAMES, suit
from engine.teaching.puzzles import Puzzle, PuzzleKind, make_puzzle
from engine.text.notation import format_tiles, parse_tile, parse_tiles


def shown(seen):
    """The id of the puzzle on a message, and the puzzle."""
    which = seen.control("puzzle-post")["custom_id"].split(":")[2]
    rules, kind, level, seed, _ = which.split(".")
    return which, make_puzzle(rules, PuzzleKind(kind), int(level), int(seed))


async def throw(person, seen, tile):
    ids = (part["custom_id"] for part in seen.controls)
    await person.forge(seen, next(one for one in ids if NAMES[tile] in one.split(":")[-1]))


async def test_waits_are_picked_tile_by_tile_and_a_run_raises_the_level(club):
    ann = club.person("Ann")
    seen = await ann.command("puzzle", game="yongfeng")
    assert seen.is_private and "hand.png" in seen.files and "Answer" not in seen.labels
    for run in (1, 2):
        assert "level 1/7" in seen.text
        which, puzzle = shown(seen)
        for count, tile in enumerate(puzzle.answer):
            await ann.tap(seen, f"puzzle-pick:{which}:{format_tiles(puzzle.answer[:count])}:{suit(tile)}")
            await ann.tap(seen, f"puzzle-pick:{which}:{format_tiles(puzzle.answer[: count + 1])}")
        await ann.tap(seen, "Answer")
        assert ("Right!", "2 in a row")[run - 1] in seen.text
        await ann.tap(seen, "Next")
    assert "level 2/7" in seen.text
    await ann.forge(seen, f"1:puzzle-answer:{shown(seen)[0]}:1m")
    assert "Not quite" in seen.text and "tiles-0.png" in seen.files
    await ann.tap(seen, "Next")
    assert "level 1/7" in seen.text


async def test_a_posted_puzzle_is_answered_in_private_and_stays_as_it_was(club):
    ann, bob = club.people(2)
    own = await ann.command("puzzle", kind="discard")
    posted = await ann.tap(own, "Post")
    before = posted.text
    await club.restart()
    theirs = await bob.tap(posted, "Try it")
    assert theirs.is_private and not posted.is_private and shown(theirs)[1] == shown(own)[1]
    await throw(bob, theirs, shown(theirs)[1].answer[0])
    assert "Right" in theirs.text and posted.text == before


async def test_a_button_that_never_was_is_refused(club):
    ann = club.person("Ann")
    seen = await ann.command("puzzle")
    for which in ("changsha.waits.9.1.0", "changsha.sums.0.1.0", "changsha.waits.0", ""):
        assert "button" in (await ann.forge(seen, f"1:puzzle:{which}")).text


def test_a_wrong_answer_is_told_why_with_the_hand_in_its_sets():
    puzzle = Puzzle("changsha", PuzzleKind.WAITS, parse_tiles("123m9999p78p2345s"), None)
    say, at = Voice.for_everybody("en", {}).in_words(), Attempt("changsha", puzzle.kind, 0, 0, 0)
    blocks = screens.verdict(say, at, puzzle, parse_tiles("1m9p5s")).blocks
    text = "\n".join(block.text for block in blocks if isinstance(block, Text))
    assert f"You missed {say.tile(parse_tile('2s'))}" in text and "no copy left" in text
    assert say("error-no-shape") in text and f"/ {say.tiles(parse_tiles('345s'))} /" in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_can_be_said_and_its_rows_fit_a_phone(language):
    pictured = Voice.for_everybody(language, {})
    for say in (pictured, pictured.in_words()):
        found = [screens.chooser(say)]
        for at in (Attempt(rules, kind, 1, 1, 3) for rules in GAMES for kind in PuzzleKind):
            puzzle = make_puzzle(*at[:4])
            found += [screens.question(say, at, puzzle), screens.posted(say, at, puzzle, "Ann")]
            found += [screens.verdict(say, at, puzzle, given) for given in (puzzle.answer, puzzle.hand[:1])]
        assert all(fits_a_row(row.buttons) for one in found for row in one.blocks if isinstance(row, Row))
        assert any(screen.files for screen in found) != say.text_mode
