"""The screen that the whole table sees. A seat at the keys plays here, through the same controls as a phone."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import FRect

from cavegame.options import PlayMode
from cavegame.phones import own_map, screens
from cavegame.phones.seat_controls import SeatControls
from cavegame.rules.moves import Resign, Use
from cavegame.seat import narration
from cavegame.seat.actions import SIDES, Action
from cavegame.seat.bearings import bearings_of
from cavegame.seat.text import NOTHING, Text, say, verbatim
from cavegame.seating import Holder
from cavegame.session import DM, CaveSession
from cavegame.team.view import TEAM
from cavegame.ui.board.dice import draw_die_and_feels
from cavegame.ui.board.themes import theme_of
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from cavegame.ui.controls import ABILITY
from cavegame.ui.curtains.clairvoyant import ClairvoyantScene
from cavegame.ui.phones import pictures
from cavegame.ui.phones.announcer import Announcer
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.keys_map import KeysMap
from cavegame.ui.phones.seats import SeatsScene
from cavegame.ui.play import dark, panels
from cavegame.ui.play.play_scene import give_up
from engine.core.words import Message, tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.menus.options import OptionsScene
from engine.scenes.play.play_scene import BOARD
from engine.scenes.play.sentences import PAUSED, WENT_ON_ELSEWHERE
from engine.scenes.play.story import StoryPagesScene, fits_a_banner
from engine.scenes.runs import run_scene
from engine.storage.run_file import RunLevel
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import FOOTER_HEIGHT, PAGE_MARGIN, Keys, Scene
from engine.ui.widgets import BoardControl, Button, Drawing, Label, Widget

_FLOOR_TOP = 150  # Of the passage, in the safe area.
_SEAT_WIDTH, _SEAT_HEIGHT = 270, 246
_BUTTON_WIDTH = 130
_SIDE_WIDTH, _MAP_WIDTH = 250, 440
_LESSON_HEIGHT = 72
_DIE = 92
_FAREWELL_SECONDS = 2.5


class BigScreenScene(Scene):
    music = "cavegame/music"
    own_intents = (ABILITY,)

    def __init__(
        self, host: Host, game: Game, planned: CaveSession, without_phones: Callable[[Scene], object]
    ) -> None:
        super().__init__(host.app)
        self.host, self.table, self.cave = host, host.table, host.table.begin(planned)
        self.party, host.big_screen = self.table.party, self
        self.session, self._game, self._without_phones = self.cave.session, game, without_phones
        level = self.session.match.setup.level
        self.title, self._scenery = level.name, theme_of(level)
        self.ambience = self._scenery.ambience
        is_a_lesson = self.session.view(TEAM).lamp and fits_a_banner(level.story)
        bearings = bearings_of(self.session)
        told = str(bearings.text) if bearings.law or bearings.way_out else ""
        self._lesson = told or (level.story if is_a_lesson else "")  # It stays in view.
        self._story = "" if self.session.match.moves else self._lesson or level.story
        self._announcer = Announcer(self.app, self.session)
        self._maps: dict[str, KeysMap] = {}
        self._shown: Hashable = None
        self._over_for = 0.0
        self.focus = BOARD

    # Time.

    def enter(self) -> None:
        self.focus = BOARD
        story, self._story = self._story, ""
        if not (self._lesson or fits_a_banner(story)):
            self._pause_for(StoryPagesScene(self.app, self.title, story, self._scenery.sprite("red")))
            return
        if story and not self._lesson:
            self._announcer.captions.append(verbatim(story))
        self.app.speech.say(story)
        self.read_out()

    def wait(self, seconds: float) -> None:
        self.table.update(seconds, 0 if self.app.speech.busy else self.app.speed)
        self.session.save()

    def update(self, seconds: float) -> None:
        app, cave, session = self.app, self.cave, self.session
        self.wait(seconds)
        felt = [told for each in self._at_the_keys() for told in each.take_notices()]
        self._announcer.tell(cave.news, felt)
        cave.news.clear()
        self._announcer.update(seconds)
        self.music = "cavegame/music-overtime" if session.view(TEAM).overtime else "cavegame/music"
        if (now := (self.table.version, session.clock.seconds)) != self._shown or felt:
            self._shown = now
            self.refresh()
        self._over_for += seconds * app.speed * session.match.is_over
        if self._over_for > _FAREWELL_SECONDS:
            self.table.leave_cave()  # First, while each phone's ending is still its own.
            session.private_senses = False
            app.swap(self, run_scene.after_level(app, self._game, session))

    def poll(self) -> None:
        store = self.session.store
        if isinstance(store, RunLevel) and store.is_stale:
            run_scene.catch_up(self.app, store.file)
        elif store and store.is_stale:
            self.app.go_home()
            self.app.notices.show(WENT_ON_ELSEWHERE())

    def leave(self) -> None:
        self.session.record_clock()
        self.session.save()
        if self.table.cave is self.cave:
            self.table.leave_cave()

    # Pausing.

    def _pause_for(self, scene: Scene) -> None:
        self.session.record_clock()
        self.session.save()
        self.app.push(scene)

    def _show_seats(self) -> None:
        self._pause_for(SeatsScene(self.host))

    def back(self) -> None:
        app, session = self.app, self.session
        answers = [
            Answer(tr("Resume"), icon="play"),
            Answer(
                tr("Seats"), self._show_seats, tr("The code to scan, and who plays each seat."), icon="phone"
            ),
            Answer(tr("Options"), lambda: self._pause_for(OptionsScene(app)), icon="options"),
        ]
        if session.explorers and not session.match.is_over:
            answers.append(
                Answer(tr("Go on without phones"), partial(self._without_phones, self), icon="map")
            )
        if isinstance(session.store, RunLevel):
            answers.append(run_scene.give_up(app, session.store.file, app.go_home))
        elif session.people and session.view(TEAM).order and not session.match.is_over:
            answers.append(give_up(app, lambda: session.submit(session.people[0], Resign()), self._pause_for))
        self._pause_for(
            Dialog(app, PAUSED(), answers=[*answers, Answer(tr("Save and leave"), app.go_home, icon="save")])
        )

    # The keys' own seats.

    def _at_the_keys(self) -> list[SeatControls]:
        return [each for seat, each in self.cave.controls.items() if self.party.holders[seat] is Holder.KEYS]

    @property
    def _awaited_here(self) -> SeatControls | None:
        return next((each for each in self._at_the_keys() if each.seat in self.cave.awaited), None)

    @property
    def _map(self) -> KeysMap | None:
        """Of whoever plays at the keys now, or else of the first who does."""
        controls = self._awaited_here or next(iter(self._at_the_keys()), None)
        if not controls or not own_map.has_one(controls.presenter.view):
            return None
        if controls.seat not in self._maps:
            self._maps[controls.seat] = KeysMap(self.app, controls, self._scenery)
        return self._maps[controls.seat]

    def _main_actions(self) -> list[Action]:
        actions = controls.actions() if (controls := self._awaited_here) else []
        return [action for action in actions if action.group in ("main", "die") and action.enabled]

    def _act(self, action: Action) -> None:
        self.focus = BOARD
        if controls := self._awaited_here:
            controls.press(action.id)

    def _abilities(self) -> list[Answer]:
        return [
            Answer(
                tr("{name}: {ability}", name=self.party.label(each.seat), ability=action.label),
                partial(self._use_ability, each, action),
                icon=f"cavegame/ability-{action.move.ability}",
            )
            for each in self._at_the_keys()
            for action in each.actions()
            if isinstance(action.move, Use)
        ]

    def _offer_abilities(self) -> None:
        if answers := self._abilities():
            self._pause_for(
                Dialog(self.app, tr("Which ability?"), answers=[*answers, Answer(tr("Not now"), icon="no")])
            )

    def _use_ability(self, controls: SeatControls, action: Action) -> None:
        controls.press(action.id)
        if look := controls.look:
            controls.look, alone = None, len(self.session.explorers) == 1
            controls.take_notices()  # They tell the look in words, which would reach the whole room.
            view = controls.presenter.view
            self.app.push(ClairvoyantScene(self.app, view, look, self._scenery, PlayMode.LANTERN, alone))

    def press(self, press: Press) -> None:
        if press.intent == ABILITY:
            self._offer_abilities()
        else:
            super().press(press)

    def _press_stage(self, press: Press) -> bool:
        controls = self._awaited_here
        if controls is None or not (press.direction or press.intent == intents.CONFIRM):
            return False
        actions = self._main_actions()
        if press.repeat:
            pass  # A key that repeats must never feel its way into the unknown.
        elif press.direction and len(actions) > 1:  # To climb out, or to take another die.
            self.focus = actions[1].id
        elif press.direction:
            controls.press(next(name for name, way in SIDES.items() if way == press.direction))
        elif controls.presenter.is_feeling and not controls.look:
            controls.presenter.confirm(is_sure=False)  # A second press on a die must not give the turn away.
        elif actions:
            self._act(actions[0])
        return True

    def _point_stage(self, pointer: Pointer) -> None:
        if self._map and self._map.point(pointer):
            self.refresh()
        elif controls := self._awaited_here:
            if pointer.gesture is Gesture.DRAG:
                controls.drag(pointer.by[0] / dark.TILE, pointer.by[1] / dark.TILE)
            elif pointer.gesture is not Gesture.HOVER:
                controls.presenter.lift()

    # Words.

    def _headline(self) -> Text:
        view = self.session.view(TEAM)
        if view.outcome:
            return screens.ending(self.session, TEAM).headline
        if not view.order:
            return say(Message("Who goes first?"))
        for seat in self.table.awaited_but_away:
            if seat == DM:
                return say(Message("Waiting for the Dungeon Master's phone"))
            return say(Message("Waiting for {name}'s phone"), name=view.player(seat))
        if seconds := self.cave.countdown:
            return say(Message("Will anyone stop it? {seconds}"), seconds=seconds)
        if view.turn:
            doing = Message("{name} is exploring") if view.turn.rolled else Message("{name} is next")
            return say(doing, name=view.player(view.turn.color))
        return say(Message("The monster's turn"))

    def _advice(self) -> Text:
        view = self.session.view(TEAM)
        if view.outcome:
            return narration.verdict(view)
        if self.table.lobby.requests:
            return say(Message("A phone asks for a seat. Answer under Seats."))
        if self.table.awaited_but_away:
            return say(Message("Wake the phone and it comes back. Or hand its seat over, under Seats."))
        if controls := self._awaited_here:
            return narration.last_heard(controls.presenter.view) + controls.presenter.prompt().text
        return say(Message("Round {round}"), round=view.round) if view.order else NOTHING

    def read_out(self) -> None:
        for text in (self._headline(), self._advice()):
            self.app.speech.say(text.spoken)

    def key_hints(self) -> Keys:
        name, controls = self.app.controls.name, self._awaited_here
        return [
            (self.arrows if controls and controls.presenter.is_feeling else "", tr("Feel")),
            *((name(intents.CONFIRM), str(action.label)) for action in self._main_actions()[:1]),
            (name(ABILITY) if self._abilities() else "", tr("Ability")),
            (name(intents.BACK), tr("Pause")),
        ]

    # Drawing.

    @property
    def is_moving(self) -> bool:
        return self._announcer.timeline.busy

    def draw_backdrop(self, canvas: Canvas) -> None:
        pictures.draw_passage(self._scenery, canvas.safe_area.top + _FLOOR_TOP, canvas)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        view = self.session.view(TEAM)
        space = Space(inset(canvas.safe_area, PAGE_MARGIN, theme.PADDING), gap=theme.MARGIN)
        space.bottom(FOOTER_HEIGHT - theme.PADDING)
        top, seats = Space(space.top(theme.BUTTON)), [*(view.order or self.party.abilities), DM]
        yield BoardControl(space.rest.copy(), tr("The cave"), self._press_stage, self._point_stage, id=BOARD)
        passage = Space(space.top(canvas.safe_area.top + _FLOOR_TOP + _SEAT_HEIGHT - space.rest.top))
        if self._map:
            seats.remove(DM)  # To make room.
            yield Drawing(passage.left(_MAP_WIDTH), "", self._map.paint)
        row = passage.bottom(_SEAT_HEIGHT)
        row = centred(row.center, min(row.width, len(seats) * _SEAT_WIDTH), row.height)
        yield from self._stage(space.rest)
        places = dict(zip(seats, columns(row, len(seats), theme.MARGIN), strict=True))
        for seat, place in places.items():
            yield Drawing(place, "", partial(pictures.draw_seat, self.party, view, seat, self._scenery))
        die = self._announcer.die
        for seat, place in places.items():
            if die.number and die.color == TEAM_COLORS.get(seat, MONSTER_ORANGE):
                beside = place.left if seat == DM else place.right
                yield Drawing(centred((beside, place.top + theme.GAP), _DIE), "", self._paint_die)
        pause, seats_button = top.right(_BUTTON_WIDTH), top.right(_BUTTON_WIDTH)
        yield Button(
            seats_button, tr("Seats"), self._show_seats, id="seats", primary=bool(self.table.lobby.requests)
        )
        yield Button(pause, tr("Pause"), self.back, id="pause")
        clock = partial(panels.draw_clock_and_pool, view=view, clock=self.session.clock.seconds)
        yield Drawing(top.right(panels.clock_and_pool_width(view)), "", clock)
        yield Label(top.rest, self.title[:40], theme.HEADING, theme.AMBER)

    def _stage(self, rect: FRect) -> Iterator[Widget]:
        space, controls = Space(rect, gap=theme.TIGHT), self._awaited_here
        left, right = space.left(_SIDE_WIDTH), Space(space.right(_SIDE_WIDTH))
        if controls and controls.presenter.is_feeling and not self._map:
            yield Drawing(left, "", partial(pictures.draw_tile, controls.presenter, self._scenery))
        elif (view := self.session.view(TEAM)).monster_die:
            yield Drawing(left, str(narration.dice(view)), partial(pictures.draw_deal, view))
        yield Label(space.top(theme.BIG_CONTROL), str(self._headline()), theme.FIGURE, theme.AMBER, MIDDLE)
        yield Label(space.top(theme.HEADING_ROW), str(self._advice()), theme.STRONG, align=MIDDLE)
        if felt := self._announcer.felt:
            height = theme.CONTROL if self._lesson else theme.BIG_CONTROL
            yield Label(space.top(height), str(felt), theme.BODY, theme.GOOD, MIDDLE)
        if self._lesson:
            yield Label(space.bottom(_LESSON_HEIGHT), self._lesson, theme.BODY, align=MIDDLE)
        lines = rows(space.rest, 3 - bool(felt) - bool(self._lesson), 0)
        for age, (words, line) in enumerate(zip(reversed(self._announcer.captions), lines, strict=False)):
            size, ink = (theme.BODY, theme.MUTED) if age else (theme.LEAD, theme.TEXT)
            yield Label(line, str(words), size, ink, MIDDLE)
        right.bottom(theme.PANEL_MARGIN)
        if self._abilities():
            yield Button(right.bottom(theme.CONTROL), tr("Ability"), self._offer_abilities, id="ability")
        dice = [action for action in self._main_actions() if action.pips]
        for action, place in zip(
            dice, columns(right.bottom(theme.TALL_CONTROL), len(dice)) if dice else (), strict=True
        ):
            paint = partial(pictures.draw_open_die, action.pips, theme.TEXT)
            yield Button(place, str(action.label), partial(self._act, action), id=action.id, paint=paint)
        for action in reversed([] if dice else self._main_actions()):
            place, act = right.bottom(theme.TALL_CONTROL), partial(self._act, action)
            yield Button(place, str(action.label), act, id=action.id, primary=action.id != "climb")

    def _paint_die(self, canvas: Canvas, rect: FRect) -> None:
        draw_die_and_feels(canvas, rect.center, rect.width, self._announcer.die, self.session.view(TEAM))
