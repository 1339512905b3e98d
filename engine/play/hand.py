"""One hand, from the stakes to the settlement."""

from collections.abc import Container, Iterator, Sequence

from msgspec import structs

from engine.errors import Illegal
from engine.game import Game
from engine.model.events import Answered, Began, Event, apply, split
from engine.model.state import State
from engine.model.story import tell
from engine.model.view import Move, View
from engine.model.visibility import view_of
from engine.options import Options
from engine.pieces.actions import Action, Prompt
from engine.pieces.tiles import Tile
from engine.settlement import Result
from engine.wall import Shuffle


class Hand:
    def __init__(self, game: Game, options: Options, state: State, events: list[Event]) -> None:
        self.game = game
        self.options = options
        self.events = events
        self._state = state
        self._flow = game.flow(game, options, state, events)
        self._stories: dict[int | None, tuple[int, list[Move]]] = {}
        """By seat: how many events have been told so far, and their lines."""

    @classmethod
    def begin(
        cls,
        game: Game,
        options: Options,
        number: int,
        dealer: int,
        scores: tuple[int, ...],
        shuffle: Shuffle,
        previous_jing: Tile | None = None,
    ) -> "Hand":
        stakes = game.stakes(options)
        piao = stakes[0] if len(stakes) == 1 else None
        began = Began(
            number, dealer, scores, piao, shuffle.without(options.left_out), previous_jing=previous_jing
        )
        hand = cls(game, options, began.start(), [began])
        hand._flow.begin()
        return hand

    @classmethod
    def from_events(cls, game: Game, options: Options, events: Sequence[Event]) -> "Hand":
        """Checks no rule, so a stored hand still opens after one is corrected."""
        state, changes = split(events)
        for event in changes:
            apply(state, event)
        return cls(game, options, state, list(events))

    @property
    def number(self) -> int:
        return self._state.number

    @property
    def dealer(self) -> int:
        return self._state.dealer

    @property
    def shuffle(self) -> Shuffle:
        return self._state.shuffle

    @property
    def prompts(self) -> dict[int, Prompt]:
        """Open and unanswered, by seat. A later answer does not change the dict that is returned."""
        return self._state.prompts.copy()

    @property
    def result(self) -> Result | None:
        return self._state.result

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total in the match, with what this hand has paid so far."""
        return tuple(seat.score for seat in self._state.seats)

    @property
    def next_dealer(self) -> int | None:
        return self._state.next_dealer

    @property
    def was_taken_back(self) -> bool:
        return self._began.taken_back

    @property
    def _began(self) -> Began:
        assert isinstance(self.events[0], Began)
        return self.events[0]

    def act(
        self,
        seat: int,
        action: Action,
        number: int | None = None,
        *,
        by: str | None = None,
        holder: int | None = None,
    ) -> list[Event]:
        """Answers a prompt and returns the new events, or raises Illegal and changes nothing.

        `by` and `holder` are kept with the answer, as `Answered` describes them. No rule reads them.
        """
        prompt = self._state.prompts.get(seat)
        if prompt is None:
            raise Illegal("not-asked")
        if number is not None and number != prompt.number:
            raise Illegal("stale-prompt")
        if action not in prompt.actions:
            raise Illegal("illegal-action")
        known = len(self.events)
        self._flow.answer(seat, action)
        if by or holder is not None:
            self.events[known] = Answered(seat, action, by, holder)
        return self.events[known:]

    def choices(self, seat: int, holder: int = 0) -> list[int]:
        """The places in `events` of the answers that this holder of the seat chose, or may have."""
        return [
            place
            for place, event in enumerate(self.events)
            if isinstance(event, Answered)
            and event.seat == seat
            and not event.by
            and event.holder in (holder, None)
        ]

    def taken_back_to(self, place: int) -> "Hand":
        """The hand just before the answer at this place in `events`, marked as taken back."""
        began = structs.replace(self._began, taken_back=True)
        return Hand.from_events(self.game, self.options, [began, *self.events[1:place]])

    def copy(self) -> "Hand":
        other = Hand(self.game, self.options, self._state.copy(), self.events.copy())
        other._stories = self._stories.copy()
        return other

    def view(self, seat: int | None) -> View:
        """One seat's, or the public's."""
        return view_of(self._state, self.game.name, self.options, seat)

    def open_view(self) -> View:
        """With every hand open, for replays."""
        return view_of(self._state, self.game.name, self.options, None, all_open=True)

    def story(self, seat: int | None) -> list[Move]:
        told, story = self._stories.get(seat, (0, []))
        story = story + [move for event in self.events[told:] if (move := tell(event, seat))]
        self._stories[seat] = len(self.events), story
        return story.copy()

    def until_move(self, count: int) -> "Hand":
        """The hand just after the first `count` lines of its story, with no prompt open."""
        ends = [1, *(end for end, event in enumerate(self.events, 1) if tell(event, None))]
        return Hand.from_events(self.game, self.options, self.events[: ends[min(count, len(ends) - 1)]])

    def decisions(self, places: Container[int] | None = None) -> Iterator[tuple[View, Action]]:
        """Every answer given, or those at these places in `events`, with what its seat saw then."""
        state, changes = split(self.events)
        for place, event in enumerate(changes, 1):
            if isinstance(event, Answered) and (places is None or place in places):
                yield view_of(state, self.game.name, self.options, event.seat), event.action
            apply(state, event)
