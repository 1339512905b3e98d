"""A lesson's scenes: pages to read, turns on a copy of the real panel, and settlements."""

from msgspec.structs import replace

from bot.features.learning.help_screens import onward, tiles_block
from bot.features.play.screens.controls import action_rows, tile_grid
from bot.ui.blocks import Block, Button, Colour, Row, Screen, Text, custom_id
from bot.ui.names import in_text
from bot.ui.pictures import board_picture, hand_picture, settlement_pictures
from bot.ui.story import action_label, latest_notable, paid_so_far, tell
from bot.ui.sums import result_lines
from bot.ui.transcript import hand_lines, table_lines
from bot.ui.voice import Voice, small
from engine.game import Game
from engine.model.view import View
from engine.pieces.actions import Action, Verb
from engine.pieces.tiles import Tiles
from engine.teaching.lesson import Scene, scenes_of, slip
from engine.text.typed_moves import format_action


class LessonScreen:
    def __init__(self, say: Voice, game: Game, number: int, learner: str) -> None:
        self._say, self._game, self._number, self._learner = say, game, number, learner
        self._scenes = scenes_of(game)
        self._scene: Scene = self._scenes[number]

    def show(self, *, in_server: bool, slipped: Action | None = None) -> Screen:
        say, scene = self._say, self._scene
        if scene.view is None:
            game = say(f"game-{self._game.name}")
            progress = say("page-of", game=game, page=self._number + 1, pages=len(self._scenes))
            page = Text.of(small(progress), say(f"lesson-{scene.name}"))
            return Screen([tiles_block(say, scene.groups), page, Row([self._back(), self._next()])])
        if scene.move:
            return Screen(self._turn(scene.view, scene.move, slipped))
        blocks = self._settlement(scene.view)
        if self._number + 1 < len(self._scenes):
            return Screen([*blocks, Row([self._back(), self._next()])])
        buttons = [self._back(), Button(say("button-rules"), custom_id("rules", self._game.name, 0))]
        own = [
            Button(say("button-alone"), custom_id("alone", self._game.name), Colour.BLUE),
            Button(say("button-daily"), custom_id("daily"), Colour.BLUE),
        ]
        ending = onward(say, self._game.name, buttons, in_server=True) if in_server else [Row(buttons)]
        return Screen([*blocks, Text(small(say("lesson-done"))), Row(own), *ending])

    def _turn(self, view: View, move: Action, slipped: Action | None) -> list[Block]:
        say, scene, names = self._say, self._scene, self._names_in_text(view)
        if say.text_mode:
            recent = [tell(say, move, names) for move in latest_notable(scene.story, len(view.seats))]
            paid = paid_so_far(say, scene.story, names)
            table: list[Block] = [
                Text.of(*paid, *table_lines(say, view, names, view.seat)),
                Text.of(*recent, *hand_lines(say, view)),
            ]
        else:
            table = [
                board_picture(say, view, self._names(view), view.seat),
                hand_picture(say, view, as_buttons=True),
            ]
        told = self._correction(slipped) if slipped else say(f"lesson-{scene.name}", **self._facts(view))
        here = ("lesson", self._game.name, self._number)

        def identify(action: str) -> str:
            return custom_id(*here, action)

        actions = action_rows(say, view, identify, identify(""))
        # A spare cell tells the progress, since one more line would not fit a phone; nor would a wider row.
        progress = Button(f"{self._number + 1}/{len(self._scenes)}", custom_id("blank", "page"), live=False)
        back = self._back() if say.text_mode else replace(self._back(), label="←")
        grid = tile_grid(say, view, identify, [back, progress])
        wanted = identify(format_action(move))
        buttons = (one for row in (*actions, *grid) if isinstance(row, Row) for one in row.buttons)
        button = next((one for one in buttons if one.id.partition("/")[0] == wanted), None)
        if button is None:
            task = say("lesson-tap", action=action_label(say, view.rules, move))
        elif move.verb is Verb.DISCARD:
            task = say("lesson-discard", tile=str(button.emoji or button.label))
        else:
            task = say("lesson-tap", action=f"{button.emoji or ''} {button.label}".strip())
        return [*table, Text.of(told, f"**{task}**"), *actions, *grid]

    def _facts(self, view: View) -> dict[str, str]:
        """What a turn's words may name, so that they cannot disagree with the table."""
        say = self._say
        facts = {"waits": self._list(self._game.outlook(view).waits, "or"), "wilds": self._list(view.wilds)}
        if view.drawn is not None:
            facts["drawn"] = say.tile(view.drawn)
        if view.latest:
            facts["latest"] = self._list(view.latest.tiles)
            facts["who"] = self._names_in_text(view)[view.latest.seat]
        return facts

    def _correction(self, action: Action) -> str:
        say, found = self._say, slip(self._scene, action)
        why = say(
            f"slip-{found.name}",
            tile="" if action.tile is None else say.tile(action.tile),
            held=self._list(found.held),
            missing=self._list(found.missing),
        )
        return say("slip", why=why)

    def _settlement(self, view: View) -> list[Block]:
        say, names = self._say, self._names_in_text(view)
        assert view.result
        sums = Text.of(*result_lines(say, view.result, names, with_tiles=say.text_mode))
        picture = [] if say.text_mode else settlement_pictures(say, view, self._names(view), view.seat)
        return [*picture, sums, Text(say(f"lesson-{self._scene.name}"))]

    def _list(self, tiles: Tiles, joiner: str = "and") -> str:
        say = self._say
        if len(tiles) < 2:
            return say.tiles(tiles)
        return say(f"lesson-{joiner}", some=say.listing(map(say.tile, tiles[:-1])), last=say.tile(tiles[-1]))

    def _names(self, view: View) -> list[str]:
        return self._say.told_apart(
            self._learner if seat == view.seat else self._say("computer-name", seat=seat + 1)
            for seat in range(len(view.seats))
        )

    def _names_in_text(self, view: View) -> list[str]:
        return [in_text(name) for name in self._names(view)]

    def _back(self) -> Button:
        before = ("learn", self._game.name, self._number - 1) if self._number else ("games", "learn")
        return Button(self._say("button-page-back"), custom_id(*before))

    def _next(self) -> Button:
        after = custom_id("learn", self._game.name, self._number + 1)
        return Button(self._say("button-page-next"), after, Colour.BLUE)
