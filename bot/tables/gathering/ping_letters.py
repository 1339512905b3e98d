"""What each kind of ping says, which buttons it has, and for how long it is worth sending."""

from bot.markup import timestamp
from bot.store.button_ids import custom_id
from bot.store.letters import Letter, Offer
from bot.tables.gathering.stored import Occasion, Ping
from bot.tables.table import Stage, Table
from engine.model.clock import DAY, HOUR


def letter_for(table: Table, ping: Ping, now: float) -> Letter:
    """It has no readers yet."""
    appointment = table.gathering.appointment
    is_timed = ping.occasion is Occasion.INVITATION and table.gathering.is_for_later
    terms = {"game": f"game-{table.rules}", "speed": "ping-days" if table.timing.over_days else "ping-live"}
    return Letter(
        key=f"ping-{ping.occasion}{'-timed' if is_timed else ''}",
        language=table.language,
        readers=[],
        details={"code": table.code, "sender": ping.sender_name},
        terms=terms,
        markup={
            "channel": f"<#{table.place}>",
            "when": timestamp(appointment.at, "F") if appointment else "",
        },
        buttons=_buttons(table, ping),
        offer=_offer(table, ping),
        about=[ping.sender] if ping.sender else [],
        guild=table.guild,
        channel=table.place,
        # Their DMs, if they are open, get the panel itself.
        by_dm=ping.occasion is not Occasion.SEAT_GIVEN,
        expires_at=_useful_until(table, ping, now),
    )


def _offer(table: Table, ping: Ping) -> Offer | None:
    match ping.occasion:
        case Occasion.INVITATION | Occasion.REMATCH | Occasion.SEAT_OFFER:
            return Offer(is_all=True)
        case Occasion.SEAT_REQUEST:
            return Offer(answers=2, is_all=True)
        case Occasion.SEAT_LOST if _can_be_joined(table):
            return Offer()
        case _:
            return None


def _can_be_joined(table: Table) -> bool:
    return table.stage is Stage.LOBBY and not table.gathering.is_arranged


def _buttons(table: Table, ping: Ping) -> list[tuple[str, str]]:
    join = ("button-join", custom_id("join", table.id))
    switches = ("button-alerts", custom_id("alerts"))
    blocks = [
        ("button-block-sender", custom_id("block-sender", ping.sender)),
        ("button-block-all", custom_id("block-invitations")),
    ]
    return {
        Occasion.INVITATION: [join, *blocks],
        Occasion.REMATCH: [join, switches],
        Occasion.REMINDER: [switches, ("button-cannot-play", custom_id("leave", table.id))],
        Occasion.MOVED: [switches, ("button-cannot-play", custom_id("leave", table.id))],
        Occasion.SEAT_LOST: [join] if _can_be_joined(table) else [],
        Occasion.SEAT_OFFER: [("button-accept-seat", custom_id("seat-join", table.id)), *blocks],
        Occasion.SEAT_GIVEN: [("button-hand", custom_id("hand", table.id))],
        Occasion.SEAT_REQUEST: [
            ("button-let-in", custom_id("let-in", table.id, ping.sender, 1)),
            ("button-not-now", custom_id("let-in", table.id, ping.sender, 0)),
        ],
    }.get(ping.occasion, [])


def _useful_until(table: Table, ping: Ping, now: float) -> float:
    match ping.occasion:
        case Occasion.REMINDER if table.gathering.appointment:
            return table.gathering.appointment.at
        case Occasion.INVITATION | Occasion.REMATCH | Occasion.MOVED:
            return table.expires_at
        case Occasion.SEAT_OFFER | Occasion.SEAT_REQUEST:
            return max(change.until for change in table.gathering.seat_changes)
        case _:
            return now + (DAY if table.timing.over_days or ping.occasion is Occasion.MISSED else HOUR)
