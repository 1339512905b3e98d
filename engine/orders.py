"""Standing orders and queued discards: what a seat has said in advance, so that play need not wait."""

from msgspec import Struct

from engine.actions import Action
from engine.tiles import Tile, Tiles
from engine.view import View


class Orders(Struct, frozen=True, omit_defaults=True):
    """What holds until the player changes it."""

    take_wins: bool = False
    no_chows: bool = False
    useful_claims_only: bool = False
    discard_draw: bool = False
    discard_when_ready: bool = False
    claim_tiles: Tiles = ()


class Plan(Struct, frozen=True, omit_defaults=True):
    """What holds for one discard."""

    mark: Tile | None = None
    after_claim: Tile | None = None


ASYNC_ORDERS = Orders(take_wins=True, useful_claims_only=True, discard_draw=True)


def follow(view: View, orders: Orders, plan: Plan) -> tuple[Action, str] | None:
    return None


def carry(plan: Plan, view: View, action: Action) -> Plan:
    return plan
