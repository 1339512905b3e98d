"""A player's card, as a picture or in words."""

from collections.abc import Sequence
from functools import partial

from bot.ui.blocks import (
    Block,
    Button,
    Choice,
    Colour,
    Menu,
    Picture,
    Row,
    Screen,
    Text,
    custom_id,
    fingerprint,
)
from bot.ui.names import escape, in_text
from bot.ui.voice import Voice, small
from data.events import Title
from data.standings.profiles import Profile
from data.standings.rivals import HeadToHead
from engine.settlement import Pattern
from render import profile as drawing
from render.parts.wording import counted_name, pattern_names, signed

CURVE_IN_WORDS = 6
MOST_TITLES = 5


def career_name(say: Voice, rules: str, rated: bool) -> str:
    return f"{say(f'game-{rules}')} · {say('match-rated' if rated else 'match-practice')}"


def card_of(found: Profile, subtitle: str, rivalry: HeadToHead, asker: str) -> drawing.ProfileCard:
    career, standing = found.career, found.standing
    collected = sorted(career.patterns.items(), key=lambda item: (-item[1], item[0]))
    return drawing.ProfileCard(
        found.name,
        subtitle,
        career.places,
        career.win_rate,
        career.self_draw_rate,
        career.deal_in_rate,
        drawing.Rating(found.curve, standing.place, found.players, standing.provisional)
        if standing
        else None,
        drawing.BestHand(found.best_win, career.best_hand.value, found.best_wilds)
        if found.best_win and career.best_hand
        else None,
        tuple(Pattern(name, count) for name, count in collected),
        found.best_tally,
        drawing.Rivalry(asker, rivalry.ahead, rivalry.level, rivalry.behind) if rivalry.matches else None,
    )


def profile_screen(
    say: Voice,
    card: drawing.ProfileCard,
    user_id: int,
    shown: tuple[str, bool],
    held: Sequence[tuple[str, bool]],
    titles: Sequence[Title] = (),
) -> Screen:
    """`held` are the games, rated or not, in which the player has a card, and `shown` is one of them."""
    blocks = _card(say, card) + titles_won(say, titles)
    if len(held) > 1:
        choices = [Choice(career_name(say, *one), f"{one[0]} {one[1]:d}", one == shown) for one in held]
        blocks.append(Menu(say("ranking-pick-game"), custom_id("career", user_id), choices))
    buttons = [
        Button(say("button-matches"), custom_id("history", user_id, 0)),
        Button(say("button-share"), custom_id("career-share", user_id, f"{shown[0]} {shown[1]:d}")),
    ]
    collection = Button(say("button-collection"), custom_id("collection", user_id, shown[0]), Colour.BLUE)
    return Screen([*blocks, Row([collection, *buttons])])


def titles_won(say: Voice, titles: Sequence[Title]) -> list[Block]:
    named = [say("event-title", place=one.place, name=escape(one.event)) for one in titles[:MOST_TITLES]]
    if len(titles) > MOST_TITLES:
        named.append(say("event-more-titles", count=len(titles) - MOST_TITLES))
    return (
        [Text(say("labelled", label=f"**{say('event-titles')}**", text=say.listing(named)))] if named else []
    )


def shared_profile(say: Voice, card: drawing.ProfileCard, sharer: str) -> Screen:
    return Screen([*_card(say, card), Text(small(say("shared-by", name=in_text(sharer))))])


def _card(say: Voice, card: drawing.ProfileCard) -> list[Block]:
    if say.text_mode:
        return [Text.of(f"### {escape(card.name)}", card.subtitle, *_in_words(say, card))]
    parts = {"profile": drawing.draw_profile} | (
        {"records": drawing.draw_records} if card.has_records else {}
    )
    return [
        Picture(
            f"{part}.png",
            say(f"alt-{part}"),
            fingerprint(part, card, say.look),
            partial(draw, card, say.style),
        )
        for part, draw in parts.items()
    ]


def _in_words(say: Voice, card: drawing.ProfileCard) -> list[str]:
    parts: dict[str, str] = {}
    if rating := card.rating:
        rank = say("picture-rank", place=str(rating.place), players=str(rating.players))
        notes = [str(rating.curve[-1]), rank] + [say("career-provisional")] * rating.provisional
        parts[say("picture-rating")] = say("sum-separator").join(notes)
        parts[say("career-curve")] = " → ".join(map(str, rating.curve[-CURVE_IN_WORDS:]))
    parts[say("picture-places")] = say.listing(
        f"{say('picture-place', place=place)} ×{count}" for place, count in enumerate(card.places, 1) if count
    )
    rates = {"win": card.win_rate, "self-draw": card.self_draw_rate, "deal-in": card.deal_in_rate}
    parts |= {say(f"picture-{name}-rate"): f"{rate:.0%}" for name, rate in rates.items()}
    if best := card.best_hand:
        tiles = " / ".join(say.tiles(group.tiles) for group in best.win.groups)
        named = f"{signed(best.points)} {say.listing(pattern_names(best.win.patterns, say))}".strip()
        parts[say("picture-best-hand")] = f"{named}\n{small(tiles)}"
    if tally := card.best_chongguan:
        parts[say("picture-best-chongguan")] = f"{tally.value}\n{small(say.tiles(tally.tiles))}"
    if card.big_hands:
        parts[say("picture-big-hands")] = say.listing(counted_name(each, say) for each in card.big_hands)
    if rival := card.rivalry:
        label = say("career-against", name=in_text(rival.name))
        parts[label] = say("career-rivalry", ahead=rival.ahead, level=rival.level, behind=rival.behind)
    return [say("labelled", label=f"**{label}**", text=text) for label, text in parts.items()]
