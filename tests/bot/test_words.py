"""Every locale has every message, and the commands fit Discord's limits in all of them."""

import re
from importlib import resources
from pathlib import Path
from threading import current_thread

import pytest
from fluent.syntax import FluentParser, ast

import bot
from bot.interactions.slash import MAHJONG
from bot.words import ENGLISH, LANGUAGES, LOCALES, Words, words_in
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
def test_every_message_can_be_said(language):
    for key, names in messages(language).items():
        assert words_in(language)(key, **dict.fromkeys(names, 2)), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_names_a_command_as_its_readers_client_shows_it(language):
    say = words_in(language)
    root, shown = say("name-mahjong"), {say(f"name-{command.name}") for command in MAHJONG.commands}
    text = "\n".join(say(key, **dict.fromkeys(names, 2)) for key, names in messages(language).items())
    named = set(re.findall(rf"/(mahjong|{root}) (\w+)", text))
    assert len(named) > 5 and named <= {(root, name) for name in shown}


def test_simplified_chinese_has_no_word_that_the_glossary_turns_down():
    glossary = (Path(__file__).parents[2] / "docs" / "glossary.md").read_text(encoding="utf-8")
    section = glossary.partition("## What Chinese readers see")[2].partition("\n## ")[0]
    last_column = " ".join(re.findall(r"([^|]+)\|$", section, re.MULTILINE))
    unwanted = re.findall(r"[\u4e00-\u9fff]+", last_column)
    text = "".join(file.read_text(encoding="utf-8") for file in (LOCALES / "zh-CN").iterdir())
    assert len(unwanted) > 20 and not [word for word in unwanted if word in text]


def test_a_message_can_use_a_term_or_a_message_of_another_file(tmp_path, monkeypatch):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "a.ftl").write_text("-wild = jing\nupper = Upper { -wild }\n")
    (tmp_path / "en" / "b.ftl").write_text("rule = { upper } is the { -wild } that is wild\n")
    monkeypatch.setattr("bot.words.LOCALES", tmp_path)
    assert Words("en")("rule") == "Upper jing is the jing that is wild"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_year_or_an_id_is_written_without_commas(language):
    for number in (2026, 2**62 + 1):
        assert str(number) in words_in(language)("picture-matches", count=number)
    assert words_in(ENGLISH)("picture-matches", count=1) == "1 match"


async def test_a_start_parses_every_language_off_the_event_loop(wired, monkeypatch):
    threads, parse = set(), FluentParser.parse

    def noting(parser, text):
        threads.add(current_thread())
        return parse(parser, text)

    monkeypatch.setattr(FluentParser, "parse", noting)
    words_in.cache_clear()
    async with wired.running():
        assert all("button-hand" in words_in(language) for language in LANGUAGES)
    assert threads and current_thread() not in threads


def test_every_key_that_the_code_spells_out_exists():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(bot.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'\b(?:say|tell)\(\s*"([\w-]+)"', source))
    keys |= {f"refusal-{code}" for code in re.findall(r'Refusal\(\s*"([\w-]+)"', source)}
    assert len(keys) > 200 and not {key for key in keys if key not in words_in(ENGLISH)}


async def test_the_command_is_translated_and_within_25_subcommands_and_8000_characters(club):
    ((command,),) = [sent.json for sent in club.env.http_requests if sent.method == "PUT"]
    limits.check_commands([command])

    def parts(part):
        return [part, *(inner for option in part.get("options", ()) for inner in parts(option))]

    for part in parts(command):
        assert part["name_localizations"].keys() >= set(LANGUAGES[1:])
        assert not part["description_localizations"]["zh-TW"].isascii()


async def test_commands_are_registered_only_when_they_have_changed(club):
    await club.restart()
    assert sum(sent.method == "PUT" for sent in club.env.http_requests) == 1
