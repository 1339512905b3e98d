from random import Random

import pytest

from bot.words import LANGUAGES, words_in
from engine.errors import EngineError, Illegal, Unreadable
from engine.pieces.actions import Action, Prompt, Question, Verb
from engine.text.typed_moves import format_action, parse_action, parse_move
from tests.support.mutation import mutate


def asked(question, offered):
    actions = tuple(map(parse_action, offered.split(", ")))
    return Prompt(0, 1, question, actions, actions[-1])


TURN = asked(
    Question.TURN, "win, replacement_kong 9m, open_kong 9m, discard 5m, discard 9m, discard 5p, discard 6z"
)
CLAIM = asked(Question.CLAIM, "win, replacement_kong 5m, pung 5m, chow 5m 34m, chow 5m 46m, pass")
FLIPS = asked(Question.CLAIM, "chow 3m 45m, chow 5m 34m, pung 3m, pung 5m, open_kong 3m, pass")
PIAO = asked(Question.PIAO, "stake 0, stake 1, stake 2, stake 3")
OPENING = asked(Question.OPENING, "declare, pass")
LAST = asked(Question.LAST_TILE, "take, pass")
PROMPTS = [TURN, CLAIM, FLIPS, PIAO, OPENING, LAST]

MOVES = [
    (TURN, "discard 5m", "5m|５Ｍ|打五万|打 5萬|出五万。|我打一张五万|🀋|Discard: 5 characters|五万打掉"),
    (TURN, "discard 5p", "discard 5 dots|throw the five of dots|5 pin|打5饼"),
    (TURN, "discard 6z", "发|打發財|green dragon|da fa"),
    (TURN, "win", "胡|胡了！|自摸|和|WIN|mahjong!|self-draw|我要胡|I win|胡五万"),
    (TURN, "open_kong 9m", "开杠|開槓 九萬|open kong|Open-Kong 9999m"),
    (TURN, "replacement_kong 9m", "补张|補張|replacement|补 9m|replacement kong"),
    (CLAIM, "replacement_kong 5m", "杠|槓|kong|kong 5m|点杠"),
    (CLAIM, "pung 5m", "pung|碰|碰！|pon|碰五万|pung 555m|五万碰|5m pung"),
    (CLAIM, "chow 5m 34m", "吃 34m|吃43万|chow 345m|吃三四五万|chow 5m with 3m 4m|用34万吃|chow [534m]"),
    (CLAIM, "pass", "pass|过|過|不要|不碰|skip"),
    (FLIPS, "chow 3m 45m", "吃 45m|chow 3m|chow 3m 45m"),
    (FLIPS, "open_kong 3m", "杠|kong"),
    (PIAO, "stake 2", "飘2|飄 ２|飘两分|piao 2|2|stake two points"),
    (PIAO, "stake 0", "piao 0|不飘|no piao|0|飘零"),
    (OPENING, "declare", "declare|起手胡|胡"),
    (LAST, "take", "要|take|take the last tile|要海底|我要"),
    (LAST, "pass", "不要|no"),
]


@pytest.mark.parametrize(
    ("prompt", "meant", "typed"), [(p, meant, typed) for p, meant, row in MOVES for typed in row.split("|")]
)
def test_a_typed_move_is_the_one_that_was_meant(prompt, meant, typed):
    assert format_action(parse_move(typed, prompt)) == meant


@pytest.mark.parametrize(
    ("prompt", "typed", "choices"),
    [
        (CLAIM, "吃", "吃 5m 34m / 吃 5m 46m"),
        (FLIPS, "chow 345m", "chow 3m 45m / chow 5m 34m"),
        (FLIPS, "碰", "碰 3m / 碰 5m"),
        (PIAO, "飘", "飘 0 / 飘 1 / 飘 2 / 飘 3"),
    ],
)
def test_an_ambiguous_move_names_choices_that_can_be_typed(prompt, typed, choices):
    with pytest.raises(Unreadable, match="ambiguous-move") as refusal:
        parse_move(typed, prompt)
    assert refusal.value.details["choices"] == choices
    assert len({parse_move(choice, prompt) for choice in choices.split(" / ")}) == choices.count("/") + 1


@pytest.mark.parametrize("typed", ["kong", "杠", "kong 9m", "暗杠"])
def test_a_kong_that_could_be_made_either_way_is_not_guessed(typed):
    with pytest.raises(Unreadable, match="ambiguous-kong"):
        parse_move(typed, TURN)


@pytest.mark.parametrize(
    ("prompt", "typed"),
    [
        (CLAIM, "5m"),
        (CLAIM, "pung 4m"),
        (CLAIM, "pung 5555m"),
        (CLAIM, "chow 67m"),
        (CLAIM, "chow 3m 45m"),
        (CLAIM, "吃 3m 45m"),
        (CLAIM, "开杠"),
        (CLAIM, "要"),
        (FLIPS, "补张"),
        (TURN, "1m"),
        (TURN, "pass"),
        (PIAO, "飘5"),
    ],
)
def test_a_move_that_is_not_offered_never_becomes_another(prompt, typed):
    with pytest.raises(Illegal, match="move-not-offered"):
        parse_move(typed, prompt)


@pytest.mark.parametrize(
    ("typed", "code", "part"),
    [
        ("", "not-a-move", ""),
        ("hello", "not-a-move", "hello"),
        ("window", "not-a-move", "window"),
        ("5", "not-a-move", "5"),
        ("不要五万", "not-a-move", "不要五万"),
        ("don't win", "not-a-tile", "don't"),
        ("不自摸", "not-a-tile", "不"),
        ("打 5x", "not-a-tile", "5x"),
        ("59m", "not-one-tile", "59m"),
    ],
)
def test_a_move_that_is_not_understood_is_quoted(typed, code, part):
    with pytest.raises(Unreadable) as refusal:
        parse_move(typed, TURN)
    assert (refusal.value.code, refusal.value.details["part"]) == (code, part)


def test_every_action_reads_back_from_its_written_form():
    offered = [(prompt, action) for prompt in PROMPTS for action in prompt.actions]
    assert {action.verb for _, action in offered} == set(Verb)
    for prompt, action in offered:
        assert parse_action(format_action(action)) == parse_move(format_action(action), prompt) == action
    assert parse_action("chow 4m 35m") == Action(Verb.CHOW, 3, (2, 4))


@pytest.mark.parametrize(
    "text", ["", "Win", "win 5m", "discard", "discard 8z", "kong 5m", "stake ٣", "win\n"]
)
def test_the_written_form_has_one_spelling(text):
    with pytest.raises(Unreadable, match="not-an-action"):
        parse_action(text)


def test_mutated_moves_give_an_offered_action_or_a_message():
    random = Random(2)
    read = 0
    for _ in range(4000):
        prompt, _, row = random.choice(MOVES)
        try:
            assert parse_move(mutate(random.choice(row.split("|")), random), prompt) in prompt.actions
            read += 1
        except EngineError as refusal:
            assert all(words_in(language).error(refusal).encode() for language in LANGUAGES)
    assert 100 < read < 3900
