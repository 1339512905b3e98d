"""A stacked hand that is played in tile notation. East, South, West and North are seats 0 to 3."""

from engine.games import GAMES
from engine.pieces.actions import PASS, Question
from engine.play.hand import Hand
from engine.settlement import net_changes
from engine.teaching.stacking import stack
from engine.text.notation import format_hand, format_tiles, parse_tiles
from engine.text.typed_moves import format_action, parse_action


def deal(rules, east="", south="", west="", north="", *, dealer=0, dice=None, previous="", **given):
    """Short hands are filled in harmlessly. `draws`, `back`, `last` and `turned` stack the wall.

    `previous` is the previous hand's upper tile. Other keywords are house rules.
    """
    game = GAMES[rules]
    wall = {name: parse_tiles(given.pop(name, "")) for name in ("draws", "back", "last", "turned")}
    options = game.read_options(given)
    hands = [parse_tiles(tiles) for tiles in (east, south, west, north)][: game.seats(options)]
    shuffle = stack(game, hands, dealer=dealer, dice=dice, options=options, **wall)
    return Table(Hand.begin(game, options, 1, dealer, (0,) * len(hands), shuffle, *parse_tiles(previous)))


def changsha(**given):
    """Without birds or opening hands, unless they are asked for."""
    return deal("changsha", **{"birds": "none", "opening": []} | given)


def yongfeng(**given):
    """Unless told otherwise Red and Green are wild, and East and South are the lower jing."""
    return deal("yongfeng", **{"turned": "7z1z"} | given)


class Table:
    def __init__(self, hand):
        self.hand = hand
        self.seats = [Chair(self, seat) for seat in range(len(hand.scores))]
        self.east, self.south, self.west, self.north = [*self.seats, None, None][:4]

    @property
    def view(self):
        return self.hand.view(None)

    @property
    def asked(self):
        return [self.seats[seat] for seat in sorted(self.hand.prompts)]

    @property
    def scores(self):
        return list(self.hand.scores)

    @property
    def winners(self):
        return [self.seats[win.seat] for win in self.hand.result.wins]

    @property
    def next_dealer(self):
        return self.seats[self.hand.next_dealer]

    def paid(self, reason):
        """Each seat's net change for one item of the settlement."""
        payments = [payment for payment in self.hand.result.payments if payment.reason == reason]
        return net_changes(payments, len(self.seats))

    def nobody_claims(self):
        while self.asked and self.asked[0].question is Question.CLAIM:
            self.asked[0].passes()

    def idle(self, until):
        """Everybody passes, and discards what they draw."""
        while not until():
            chair = self.asked[0]
            if PASS in chair.view.prompt.actions:
                chair.passes()
            else:
                chair.does(f"discard {chair.drawn or format_tiles(chair.view.hand[-1:])}")

    def go_round_to(self, chair):
        self.idle(lambda: chair.question is Question.TURN)

    def run_down_to(self, tiles_left):
        """Stops when somebody has drawn the wall down to so many tiles."""
        self.idle(lambda: self.view.tiles_left == tiles_left)

    def run_to_the_last_tile(self):
        self.idle(lambda: self.asked[0].question is Question.LAST_TILE)

    def run_out(self):
        self.idle(lambda: self.hand.result is not None)


class Chair:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    def __repr__(self):
        return ("east", "south", "west", "north")[self.seat]

    @property
    def view(self):
        return self.table.hand.view(self.seat)

    @property
    def question(self):
        return self.view.prompt and self.view.prompt.question

    @property
    def actions(self):
        return [format_action(action) for action in self.view.prompt.actions] if self.view.prompt else []

    @property
    def offered(self):
        """All that it may answer now, but for discards."""
        return [action for action in self.actions if not action.startswith("discard")]

    @property
    def default(self):
        return format_action(self.view.prompt.default)

    @property
    def tiles(self):
        return format_tiles(self.view.hand)

    @property
    def drawn(self):
        return None if self.view.drawn is None else format_tiles([self.view.drawn])

    @property
    def melds(self):
        return format_hand((), self.view.seats[self.seat].melds)

    @property
    def river(self):
        return format_tiles(self.view.seats[self.seat].discards)

    @property
    def shown(self):
        return format_tiles(self.table.view.seats[self.seat].shown)

    @property
    def waits(self):
        return format_tiles(self.table.hand.game.outlook(self.view).waits)

    @property
    def obstacle(self):
        return self.table.hand.game.outlook(self.view).obstacle

    @property
    def patterns(self):
        [win] = [win for win in self.table.hand.result.wins if win.seat == self.seat]
        return {pattern.name: pattern.count for pattern in win.patterns}

    def does(self, text):
        self.table.hand.act(self.seat, parse_action(text))

    def discards(self, tile):
        """If a claim is still open, everybody passes it first."""
        self.table.nobody_claims()
        self.does(f"discard {tile}")

    def chows(self, using):
        [chow] = [action for action in self.actions if action.startswith("chow") and action.endswith(using)]
        self.does(chow)

    def pungs(self, tile=""):
        self._does_the_one("pung", tile)

    def kongs(self, tile=""):
        self._does_the_one("replacement_kong", tile)

    def opens_kong(self, tile=""):
        self._does_the_one("open_kong", tile)

    def wins(self):
        self.does("win")

    def passes(self):
        self.does("pass")

    def declares(self):
        self.does("declare")

    def takes(self):
        self.does("take")

    def stakes(self, points):
        self.does(f"stake {points}")

    def _does_the_one(self, verb, tile):
        [action] = [action for action in self.actions if action.startswith(f"{verb} {tile}")]
        self.does(action)
