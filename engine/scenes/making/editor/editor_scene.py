"""The editor's scene: the map, its problems above it, and the tools beside it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.grid import Tile
from engine.core.level import Fault, Level
from engine.core.words import Message, tr, tr_in
from engine.formats.levels.faults import find_faults
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.background import Background
from engine.scenes.making.editor import sidebar, toolbox
from engine.scenes.making.editor.advisor import Advisor
from engine.scenes.making.editor.brush import Brush
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.map_page import level_looks
from engine.scenes.making.editor.toolbox import AdviceCard, Banner
from engine.scenes.making.editor.viewport import EditorViewport, Overview
from engine.scenes.making.preview import fault_color
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip
from engine.ui.input.intents import Gesture, Input, Intent, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import BoardControl, Button, Label, Widget, draw_panel

MAP = "map"
BACK_WIDTH, TOOL_HEIGHT, OVERVIEW_HEIGHT = 84, 58, 84
MOST_FAULTS = 99
# A check slows the frames while it runs, so a large map waits for the brush to rest: 0.25 s at 128 by 128.
REST_SECONDS_A_TILE = 15e-6
STALE_SECONDS = (
    0.2  # A check that takes longer is shown as going on. Any sooner, and the banner would flicker.
)
KEY_TIPS = (
    KeyTip(None, Message("Use {key} to move.")),
    KeyTip(intents.CONFIRM, Message("Press {key} to paint.")),
    KeyTip(toolbox.TILE_AFTER, Message("Press {key} to pick another kind of tile.")),
    KeyTip(intents.NEXT, Message("Press {key} to reach the tools.")),
    KeyTip(intents.TRY_OUT, Message("Press {key} to play.")),
)


class EditorScene(Scene):
    own_intents = (toolbox.SAVE, toolbox.ERASE, toolbox.TILE_BEFORE, toolbox.TILE_AFTER)

    def __init__(self, app: App, document: LevelDocument) -> None:
        super().__init__(app)
        self.document, self.game, self.draft = document, document.game, document.draft
        self.title, self.backdrop = tr("Editor"), game_asset(self.game.id, "backdrop")
        self.viewport = EditorViewport(self.game, lambda: document.shown)
        self.brush = Brush(app, document, self.viewport, partial(setattr, self, "focus", MAP))
        self.checker = Background[Level, list[Fault]](lambda level: list(find_faults(level, self.game)))
        self.checker.wait_for(self.draft.level)
        self.advisor = Advisor(self.game)
        self.faults = self._all_faults()
        self._shown = 0
        self._unchecked_seconds = 0.0
        self._bar = FRect()
        self.focus = MAP

    # Problems.

    def _all_faults(self) -> list[Fault]:
        found = sorted(self.checker.result or [], key=lambda fault: fault.warning)
        return found[:MOST_FAULTS] + self.document.file_errors

    def update(self, seconds: float) -> None:
        self.viewport.camera.glide(1000 if self.app.still else seconds)
        level = self.draft.level
        is_due = self.app.idle + seconds >= level.grid.width * level.grid.height * REST_SECONDS_A_TILE
        self.checker.follow(level if is_due else None)
        was_checking = self._is_checking
        self._unchecked_seconds = 0 if self.checker.subject == level else self._unchecked_seconds + seconds
        if was_checking != self._is_checking:
            self.refresh()
        if (faults := self._all_faults()) != self.faults:
            before, self.faults, self._shown = (self._fault, len(self.faults)), faults, 0
            if (self._fault, len(faults)) != before:
                self.app.speech.say(self._verdict())
            self.refresh()
        is_checked = self.checker.subject and self.checker.subject.fingerprint == level.fingerprint
        if self.advisor.follow(level if is_checked and self._is_playable else None, seconds):
            self.refresh()

    @property
    def _is_checking(self) -> bool:
        return self._unchecked_seconds > STALE_SECONDS and self.checker.subject != self.draft.level

    @property
    def _is_playable(self) -> bool:
        return all(fault.warning for fault in self.faults)

    @property
    def _advice(self) -> tuple[str, str]:
        """What the playtest has found, and what to try."""
        if verdict := self.advisor.verdict:
            return verdict.words, verdict.advice
        if self._is_playable:
            return tr("The computer is trying your level."), ""
        return tr("Once the level is ready to play, the computer tries it and says how hard it is."), ""

    @property
    def _fault(self) -> Fault | None:
        """The one in the banner."""
        return self.faults[self._shown % len(self.faults)] if self.faults else None

    def _verdict(self) -> str:
        if self._is_checking:
            return tr("Checking the map.")
        if not (fault := self._fault):
            return tr("Ready to play.")
        problem = shortened(fault.message, 220)
        if len(self.faults) == 1:
            words = Message("Warning: {problem}") if fault.warning else Message("To do: {problem}")
        elif fault.warning:
            words = Message("Warning ({number} of {total}): {problem}")
        else:
            words = Message("To do ({number} of {total}): {problem}")
        return words(problem=problem, number=self.faults.index(fault) + 1, total=len(self.faults))

    def _next_problem(self) -> None:
        """First to the tile of the problem that is shown, and from there to the next."""
        if (fault := self._fault) and fault.tile in (None, self.viewport.cursor):
            self._shown += 1
        self._point_out()

    def _point_out(self) -> None:
        if (fault := self._fault) and fault.tile:
            self.viewport.go_to(fault.tile)
        self.app.speech.say(self._verdict())

    def try_out(self) -> None:
        self.checker.wait_for(self.draft.level)
        self.faults = self._all_faults()
        if self._is_playable:
            self.app.push(scenes_of(self.game).try_out(self.app, self.document.shown))
            return
        self._shown = 0
        self.app.audio.play("ui/refuse")
        self.brush.refusal = tr("Not yet. The line above the map says what to fix first.")
        self._point_out()

    # Coming and going.

    def enter(self) -> None:
        self.brush.lift()
        self.brush.pick_newcomer()
        self.focus, self._hovered = MAP, ""
        self.read_out()
        if not self.draft.can_undo:
            self.app.speech.say(self.key_help())

    def poll(self) -> None:
        level = self.document.shown
        self.document.follow_file()
        if self.document.shown != level:
            self.refresh()

    def take_drop(self, paths: list[Path]) -> bool:
        self.advisor.stop()
        return level_looks(self.app, self.document).take_photo(paths)

    def back(self) -> None:
        if self.focus == MAP:
            self._close()
        else:
            self.move_focus(self.controls[0])

    def _close(self) -> None:
        if self.may_go(partial(self.app.swap, self)):
            super().back()

    def may_go(self, then: Callable[[], object]) -> bool:
        if self.document.is_unsaved:
            self.document.ask_before(then)
        return not self.document.is_unsaved

    def leave(self) -> None:
        self.advisor.stop()
        self.document.close()

    # Widgets.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space = Space(canvas.play_area)
        side = Space(space.right(theme.SIDE_COLUMN), gap=theme.GAP)
        self._bar = space.bottom(theme.PROMPT_BAR)
        top = Space(space.top(theme.BIG_CONTROL), gap=theme.GAP)
        self.viewport.place(canvas, space.rest)
        yield BoardControl(space.rest, tr("The map"), self._press_map, self.brush.point, id=MAP)
        head = Space(side.top(theme.SMALL_CONTROL))
        back = head.right(BACK_WIDTH)
        yield Label(head.rest, shortened(self.draft.level.name, 28), theme.SUBHEADING, theme.AMBER)
        yield from self._beside_map(side)
        yield from self._above_map(top)
        text = tr("Leave the editor. It asks before anything is lost.")
        yield Button(back, tr("Back"), self._close, id="back", help=text)

    def _beside_map(self, side: Space) -> Iterator[Widget]:
        app, document, viewport = self.app, self.document, self.viewport
        yield from sidebar.palette(app, document, self.brush, side)
        yield from sidebar.tools(app, self.draft, self.brush, side.top(TOOL_HEIGHT))
        (save, play), forms = columns(side.bottom(theme.BUTTON), 2, theme.GAP), side.bottom(theme.CONTROL)
        if not viewport.shows_all:
            place, text = side.top(OVERVIEW_HEIGHT), tr("Go to another part of the map.")
            yield Overview(place, tr("The whole map"), viewport.next_part, viewport, id="overview", help=text)
        text = tr(
            "The computer plays your level as you draw. People play differently, so take it as a guide."
        )
        yield AdviceCard(
            side.rest, tr("Playtest"), *self._advice, self.advisor.verdict, id="advice", help=text
        )
        yield from sidebar.form_buttons(app, document, forms)
        text = sidebar.with_key(app, toolbox.SAVE, tr("Keep it with your levels."))
        yield Button(
            save, tr("Saved") if document.is_on_disk else tr("Save"), document.save, id="save", help=text
        )
        label, text = tr("Play"), tr("Try it out.")
        yield Button(play, label, self.try_out, id="play", primary=True, shortcut=intents.TRY_OUT, help=text)

    def _above_map(self, top: Space) -> Iterator[Widget]:
        zoom_in, zoom_out, fault = top.right(theme.BUTTON), top.right(theme.BUTTON), self._fault
        color, icon = (fault_color(fault), "ui/warning") if fault else (theme.GOOD, "ui/tick")
        if self._is_checking:
            color, icon = theme.MUTED, "ui/icons/wait"
        yield Banner(
            top.rest,
            self._verdict(),
            self._next_problem,
            color,
            icon=icon,
            id="problems",
            shortcut=toolbox.NEXT_PROBLEM if fault else None,
            help=tr("Go to the next problem.") if fault else "",
        )
        text = tr("The mouse wheel zooms too, and the right button drags the map.")
        for way, place, label, steps in (
            ("out", zoom_out, tr("Zoom out"), -1),
            ("in", zoom_in, tr("Zoom in"), 1),
        ):
            zoom, paint = partial(self.viewport.zoom, steps), partial(_paint_icon, f"ui/zoom-{way}")
            yield Button(place, label, zoom, id=f"zoom {way}", paint=paint, help=text)

    # Input.

    def handle(self, event: Input) -> None:
        cursor = self.viewport.cursor
        match event:
            case Pointer(Gesture.WHEEL, at, by) if self.viewport.camera.viewport.collidepoint(at):
                self.viewport.zoom(by[1], at)
            case Pointer(Gesture.PAN):
                self.viewport.camera.steer(event)
            case _:
                super().handle(event)
        if isinstance(event, Pointer) and event.gesture is Gesture.CLICK:
            self.focus = MAP
        if self.app.scene is not self:
            self.advisor.stop()  # It would slow whatever has opened.
        elif self.viewport.cursor != cursor:
            if isinstance(event, Pointer):
                self.app.speech.hush()
            self.app.speech.say(self._here())

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.CLICK:
            self.brush.refusal = ""
            self.brush.lift()
        super().point(pointer)

    def press(self, press: Press) -> None:
        self.brush.refusal = ""
        if not (press.shift and press.eight_way):
            self.brush.lift()
        actions: dict[Intent | None, Callable[[], object]] = {
            toolbox.SAVE: self.document.save,
            toolbox.ERASE: self.brush.erase,
            toolbox.TILE_BEFORE: partial(self.brush.pick_next, -1),
            toolbox.TILE_AFTER: partial(self.brush.pick_next, 1),
            intents.ZOOM_IN: partial(self.viewport.zoom, 1),
            intents.ZOOM_OUT: partial(self.viewport.zoom, -1),
        }
        if press.intent == toolbox.UNDO and press.shift:
            self.brush.redo()
        else:
            actions.get(press.intent, partial(super().press, press))()

    def _press_map(self, press: Press) -> bool:
        if press.eight_way:
            self.brush.step(press.eight_way, painting=press.shift)
        elif press.intent == intents.CONFIRM:
            self.brush.dab()
        else:
            return False
        self._hovered = ""
        return True

    # Words and drawing.

    def _here(self) -> str:
        tile = self.viewport.cursor
        here, percent = self.brush.describe(tile), round(100 * self._danger.get(tile, 0))
        if fault := next((fault for fault in self.faults if fault.tile == tile), None):
            return f"{here} {shortened(fault.message, 150)}"
        harm = tr("In the playtest, {percent}% of the harm happens here.", percent=percent)
        return f"{here} {harm}" if percent else here

    @property
    def _danger(self) -> Mapping[Tile, float]:
        return self.advisor.verdict.danger if self.advisor.verdict else {}

    def read_out(self) -> None:
        name, grid = self.draft.level.name, self.draft.level.grid
        editing = tr("Editing {name}, {width} by {height}.", name=name, width=grid.width, height=grid.height)
        self.app.speech.say(f"{editing} {self._verdict()}")
        self.announce_focus()

    def announce_focus(self) -> None:
        if self.focus == MAP:
            self.app.speech.say(f"{tr('The map.')} {self._here()} {self.brush.advice}")
        else:
            super().announce_focus()

    def key_help(self) -> str:
        return " ".join(self.app.controls.how_to(*tip) for tip in KEY_TIPS)

    def key_hints(self) -> Keys:
        name, pad = self.app.controls.name, self.app.controls.pad_in_use
        if self.focus != MAP:
            return [*super().key_hints()[:-1], (name(intents.BACK), tr("Map"))]
        line = f"LB+{self.arrows}" if pad else tr("Shift+{key}", key=self.arrows)
        return [
            (name(intents.CONFIRM), tr("Paint")),
            (name(intents.NEXT), tr("Tools")),
            (line, tr_in("paint a line", "Draw")),
            *([(name(toolbox.TILE_AFTER), tr("Next tile"))] if pad else []),
            (name(toolbox.UNDO), tr("Undo")),
        ]

    @property
    def is_moving(self) -> bool:
        return self.viewport.camera.moving

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.backdrop)
        self.viewport.draw(canvas, self.faults, self._danger, self.brush.letter, active=self.focus == MAP)
        color = theme.DANGER if self.brush.refusal else theme.MUTED
        draw_panel(canvas, self._bar)
        remark = self.brush.refusal or self.help or self._here()
        self.draw_prompt(canvas, inset(self._bar, theme.MARGIN, theme.GAP), self.brush.advice, remark, color)
        self.draw_widgets(canvas)


def _paint_icon(sprite: str, canvas: Canvas, area: FRect) -> None:
    canvas.sprite(sprite, centred(area.center, theme.ICON))
