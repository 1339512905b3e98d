"""Every locale has every message, and the commands fit Discord's limits in all of them."""

import re
from importlib import resources
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser, ast

import bot
from bot.words import ENGLISH, LANGUAGES, Words, words_in
from tests.support import limits


def messages(language):
    """By key: the details that each one takes."""
    found = {}
    for file in (resources.files("bot") / "locales" / language).iterdir():
        text = file.read_text(encoding="utf-8")
        for entry in FluentParser().parse(text).body:
            assert not isinstance(entry, ast.Junk), f"{file}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is defined twice"
                found[entry.id.name] = set(
                    re.findall(r"\$(\w+)", text[entry.value.span.start : entry.value.span.end])
                )
    return found


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_locale_has_the_same_messages_as_english_and_needs_no_other_detail(language):
    english, other = messages(ENGLISH), messages(language)
    assert other.keys() == english.keys()
    # Every line of a lesson is handed the same details, and test_learn.py plays each in each language.
    needing = {key for key, details in other.items() if not details <= english[key]}
    assert not {key for key in needing if not key.startswith("lesson-")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_parsed_alone_says_what_it_does_in_its_whole_file(language):
    words, whole = Words(language), FluentBundle([language], use_isolating=False)
    for file in (resources.files("bot") / "locales" / language).iterdir():
        whole.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    for key, names in messages(language).items():
        details = dict.fromkeys(names, 2)
        expected, _ = whole.format_pattern(whole.get_message(key).value, details)
        assert words(key, **details) == expected


def test_every_key_that_the_code_spells_out_exists():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(bot.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'\b(?:say|tell)\(\s*"([\w-]+)"', source))
    keys |= {f"refusal-{code}" for code in re.findall(r'Refusal\(\s*"([\w-]+)"', source)}
    assert len(keys) > 200 and not {key for key in keys if key not in words_in(ENGLISH)}


async def test_the_command_is_translated_and_within_25_subcommands_and_8000_characters(club):
    ((command,),) = [sent.json for sent in club.env.http_requests if sent.path.endswith("/commands")]
    limits.check_commands([command])

    def parts(part):
        return [part, *(inner for option in part.get("options", ()) for inner in parts(option))]

    for part in parts(command):
        assert part["name_localizations"].keys() >= set(LANGUAGES[1:])
        assert not part["description_localizations"]["zh-TW"].isascii()


async def test_commands_are_registered_only_when_they_have_changed(club):
    await club.restart()
    assert sum(sent.path.endswith("/commands") for sent in club.env.http_requests) == 1
