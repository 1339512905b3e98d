import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from bot.interactions.call import explain
from bot.interactions.options import game_and_options, read_house_rules
from bot.refusal import Refusal
from bot.ui.terms import choice_in_words
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from data.preferences import Preset, Server
from engine.errors import Unreadable
from engine.games import GAMES

VOICES = [Voice.for_everybody(language, {}) for language in LANGUAGES]
TYPED = [
    (
        "changsha",
        "扎2鸟 飘1 封顶21|紮兩鳥飄一分封頂二十一|抓２个鸟，固定飘 1 分、21分封顶",
        "birds=add2 piao=1 cap=21",
    ),
    (
        "changsha",
        "三人 扎2鸟翻倍 自由飘|3人場，抓兩鳥 翻倍 選飄|seats=3二鸟翻倍 piao：free",
        "seats=3 birds=double2 piao=free",
    ),
    ("changsha", "扎1鸟 不飘 不封顶|单鸟 飘0 无封顶", "birds=double1 piao=none cap=none"),
    ("changsha", "不扎鸟 开杠4张 封顶:120|無鳥 槓四張 封頂一百二十", "birds=none kong_tiles=4 cap=120"),
    ("changsha", "门清 庄闲 假将胡|帶門清分莊閒假將", "concealed=true dealer_bonus=true any_pair=true"),
    ("changsha", "不要门清 不分庄闲 半开放", "concealed=false dealer_bonus=false open_flips=false"),
    ("changsha", "全开放 小胡不能接炮|全開放 平胡只能自摸", "open_flips=true small_self_draw_only=true"),
    (
        "changsha",
        "不要板板胡 去掉缺一色 节节高 中途四喜",
        "opening=four_alike+two_triplets+three_steps+late_four_alike",
    ),
    ("changsha", "抓4鸟加倍 按庄家中鸟|紮四鳥，中鳥加倍 莊家起算", "birds=times4 bird_hits=from_dealer"),
    (
        "changsha",
        "扎4鸟 一鸟两分 159中鸟|四鳥加分每鳥2分 一五九鳥",
        "birds=add4 bird_points=2 bird_hits=only_159",
    ),
    ("changsha", "缺一门 必中鸟 三人|3人不要筒子 鳥不落空", "seats=3 two_suits=true birds_never_miss=true"),
    ("changsha", "门清自摸 起手胡抓鸟|帶門清自摸起手紮鳥", "concealed_self_draw=true opening_birds=true"),
    ("changsha", "三人快打 封顶21|封頂21三人快打|Quick game for three, cap=21", "quick_three cap=21"),
    ("yongfeng", "三人 埋地雷 回头一笑|3人埋雷帶迴頭一笑", "seats=3 lower_jing=end look_back=true"),
    (
        "yongfeng",
        "无下精 点炮一家付 封顶50|不要下精 放炮的人付 50封頂",
        "lower_jing=none discarder_pays_alone=true cap=50",
    ),
    (
        "yongfeng",
        "同一首歌 三家都付 不要回头一笑",
        "lower_jing=song discarder_pays_alone=false look_back=false",
    ),
    ("yongfeng", "三人桌 放槍的人付", "seats=3 discarder_pays_alone=true"),
    ("yongfeng", "無精抓炮，加的5分三家都付", "all_pay_bonus=true"),
    ("changsha", "无起手胡 一枝花", "opening=lone_five"),
    ("yongfeng", "飘 精钓不算自摸|自由飄 精吊不再算自摸", "piao=free wild_wait_stacks=false"),
    (
        "yongfeng",
        "无精三家付 霸胡加分不翻|無精三家都給，霸胡5分不翻倍",
        "all_pay_bonus=true sweep_doubles_bonus=false",
    ),
]


def read(rules, text):
    values = read_house_rules(rules, text, {})
    # Three seats suit every rule.
    whole = to_builtins(GAMES[rules].read_options({"seats": 3} | values))
    return {name: whole[name] for name in values}


@pytest.mark.parametrize(("rules", "row", "meant"), TYPED, ids=[meant for *_, meant in TYPED])
def test_house_rules_are_read_in_chinese(rules, row, meant):
    assert {text: read(rules, text) for text in row.split("|")} == dict.fromkeys(
        row.split("|"), read(rules, meant)
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_has_a_phrase_and_is_read_as_the_screens_word_it(game):
    for rule in game.house_rules:
        assert rule.phrases, rule.name
        for value in rule.values:
            for say in VOICES[1:] if rule.many else VOICES:
                if rule.many:
                    assert value in read(game.name, say(f"item-{value}"))[rule.name]
                else:
                    assert read(game.name, choice_in_words(say, rule, value)) == {rule.name: value}


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        ("changsha", "扎5鸟", "add5"),
        ("changsha", "飘1 红中癞子", "红中癞子"),
        ("changsha", "封顶0", "whole number"),
        ("changsha", "封顶一百二", "二"),
        ("changsha", "四人 缺一门", "too few tiles for four"),
        ("changsha", "三人快打 lively", "Pick one"),
        ("yongfeng", "扎2鸟", "扎2鸟"),
        ("yongfeng", "飘2", "none, free"),
    ],
)
def test_a_rule_that_the_game_lacks_is_named(rules, text, cause):
    with pytest.raises(Unreadable) as refusal:
        read(rules, text)
    assert cause in explain(VOICES[0], refusal.value)


SERVER = Server(
    presets={
        "Friday Night": Preset("changsha", {"birds": "add4", "opening": []}),
        "Friday": Preset("changsha", {"seats": 3}),
        "周末局": Preset("changsha", {"cap": 42}),
        "飘": Preset("changsha", {"piao": "3"}),
        "Grandma's (old)": Preset("yongfeng", {"piao": "free"}),
    }
)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("friday  night, cap=21", {"birds": "add4", "opening": [], "cap": 21}),
        ("Friday Night + 三同", {"birds": "add4", "opening": ["three_suits"]}),
        ("cap=21 Friday", {"seats": 3, "cap": 21}),
        ("周末局封顶21", {"cap": 21}),
        ("飘1", {"piao": "1"}),
        ("Grandma's (old) all_pay_bonus=true", {"piao": "free", "all_pay_bonus": True}),
    ],
)
def test_a_named_set_takes_changes(text, options):
    assert game_and_options(SERVER, None, text)[1] == options


@pytest.mark.parametrize(
    ("text", "nearest"), [("Firday Nihgt cap=21", "Friday"), ("週末場", "周末局"), ("grandma", "Grandma")]
)
def test_a_mistyped_set_gets_the_nearest_names(text, nearest):
    with pytest.raises(Refusal, match="unknown-set") as refusal:
        game_and_options(SERVER, None, text)
    assert f"The nearest names: {nearest}" in explain(VOICES[0], refusal.value)


async def test_a_table_opens_with_a_named_set_and_rules_in_chinese(club):
    boss = club.person("Boss", manager=True)
    await boss.command("admin house_rules", name="老规矩", rules="扎4鸟 一枝花")
    options = (await (await club.lobby(boss, house_rules="老规矩 飘1 不要四喜")).state()).options
    assert (options["birds"], options["piao"]) == ("add4", "1")
    assert set(options["opening"]) == {"no_258", "void_suit", "two_triplets", "lone_five"}


WORDS = sorted({word for _, *texts in TYPED for text in texts for word in text.replace("|", " ").split()})


@given(
    st.sampled_from(list(GAMES)),
    st.lists(st.sampled_from([*WORDS, *SERVER.presets, *" ,=:，；"]) | st.text(max_size=2), max_size=4).map(
        "".join
    ),
)
def test_any_text_gives_rules_that_read_back_or_a_refusal(rules, text):
    try:
        rules, values = game_and_options(SERVER, rules, text)
        options = GAMES[rules].read_options(values)
    except (Refusal, Unreadable) as refusal:
        assert all(explain(say, refusal) for say in VOICES)
        return
    written = " ".join(
        f"{name}={'+'.join(value) or 'none' if isinstance(value, tuple) else value}"
        for name, value in to_builtins(options).items()
    )
    assert GAMES[rules].read_options(read(rules, written)) == options
