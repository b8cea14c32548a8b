"""The screen that the whole table sees. A seat at the keys plays here, through the same controls as a phone."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import FRect

from cavegame.options import PlayMode
from cavegame.phones.seat_controls import SeatControls
from cavegame.phones.table import Holder, Table
from cavegame.rules.moves import Resign
from cavegame.seat import narration, prompts
from cavegame.seat.actions import SIDES, Action
from cavegame.seat.text import NOTHING, Text, say
from cavegame.session import DM, CaveSession
from cavegame.team.view import TEAM
from cavegame.ui.board.themes import theme_of
from cavegame.ui.board.turn_die import draw_die_and_feels
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from cavegame.ui.controls import ABILITY
from cavegame.ui.curtains.clairvoyant import ClairvoyantScene
from cavegame.ui.phones import pictures
from cavegame.ui.phones.announcer import Announcer
from cavegame.ui.phones.dm_map import DmMapScene
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.seats import SeatsScene, WaysOn
from cavegame.ui.play import dark, panels
from cavegame.ui.play.play_scene import give_up
from engine.core.words import Message, tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.options import OptionsScene
from engine.scenes.play.play_scene import BOARD
from engine.scenes.play.sentences import PAUSED, WENT_ON_ELSEWHERE
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import FOOTER_HEIGHT, PAGE_MARGIN, Keys, Scene
from engine.ui.widgets import BoardControl, Button, Drawing, Label, Widget

WithoutPhones = Callable[[CaveSession], Scene]

_FLOOR_TOP = 150  # Of the passage, in the safe area.
_SEAT_WIDTH, _SEAT_HEIGHT = 270, 236
_BUTTON_WIDTH = 130
_SIDE_WIDTH = 250
_DIE = 92
_FAREWELL_SECONDS = 2.5
_SHOW_THE_CAVE = Action("map", say(Message("Show the cave")))


def join(app: App, game: Game, session: CaveSession, without_phones: WithoutPhones) -> Scene:
    """The way into a cave on phones. Only this is imported from outside, and only once phones are chosen."""
    host = Host(app, Table(session))
    with_phones = partial(BigScreenScene, host, game, without_phones)
    return SeatsScene(host, WaysOn(with_phones, lambda: without_phones(host.table.settle())))


class BigScreenScene(Scene):
    music = "cavegame/music"
    own_intents = (ABILITY,)

    def __init__(self, host: Host, game: Game, without_phones: WithoutPhones) -> None:
        super().__init__(host.app)
        self.host, self.table, self.cave = host, host.table, host.table.begin()
        self.session, self._game, self._without_phones = self.cave.session, game, without_phones
        level = self.session.match.setup.level
        self.title, self._scenery = level.name, theme_of(level)
        self.ambience = self._scenery.ambience
        self._announcer = Announcer(self.app, self.session)
        self._shown: Hashable = None
        self._over_for = 0.0
        self.focus = BOARD

    # Time.

    def enter(self) -> None:
        self.table.is_paused, self.focus = False, BOARD
        self.read_out()

    def wait(self, seconds: float) -> None:
        app, cave = self.app, self.cave
        speed = 0 if app.speech.busy else app.speed
        cave.update(seconds, speed, clock_runs=not any(map(self.table.is_away, cave.awaited)))
        self.host.serve()
        self.session.save()

    def update(self, seconds: float) -> None:
        app, cave, session = self.app, self.cave, self.session
        self.wait(seconds)
        felt = [told for each in self._at_the_keys() if each.seat != DM for told in each.take_notices()]
        self._announcer.tell(cave.news, felt)
        cave.news.clear()
        self._announcer.update(seconds)
        self.music = "cavegame/music-overtime" if session.view(TEAM).overtime else "cavegame/music"
        if (now := (self.table.version, session.clock.seconds, int(cave.pause.left))) != self._shown or felt:
            self._shown = now
            self.refresh()
        self._over_for += seconds * app.speed * session.match.is_over
        if self._over_for > _FAREWELL_SECONDS:
            session.private_senses = False
            app.swap(self, scenes_of(self._game).results(app, session))

    def poll(self) -> None:
        if self.session.store and self.session.store.is_stale:
            self.app.go_home()
            self.app.notices.show(WENT_ON_ELSEWHERE())

    def leave(self) -> None:
        self.session.record_clock()
        self.session.save()
        self.host.close()

    # Pausing.

    def _pause_for(self, scene: Scene) -> None:
        self.table.is_paused = True
        self.host.serve()
        self.session.record_clock()
        self.session.save()
        self.app.push(scene)

    def _show_seats(self) -> None:
        self._pause_for(SeatsScene(self.host))

    def back(self) -> None:
        app, session = self.app, self.session
        answers = [
            Answer(tr("Resume")),
            Answer(tr("Seats"), self._show_seats, tr("The code to scan, and who plays each seat.")),
            Answer(tr("Options"), lambda: self._pause_for(OptionsScene(app))),
        ]
        if session.explorers and not session.match.is_over:
            answers.append(
                Answer(tr("Go on without phones"), lambda: app.swap(self, self._without_phones(session)))
            )
        if session.people and session.view(TEAM).order and not session.match.is_over:
            answers.append(give_up(app, lambda: session.submit(session.people[0], Resign()), self._pause_for))
        self._pause_for(Dialog(app, PAUSED(), answers=[*answers, Answer(tr("Save and leave"), app.go_home)]))

    # The keys' own seats.

    def _at_the_keys(self) -> list[SeatControls]:
        return [each for seat, each in self.cave.controls.items() if self.table.holders[seat] is Holder.KEYS]

    @property
    def _awaited_here(self) -> SeatControls | None:
        return next((each for each in self._at_the_keys() if each.seat in self.cave.awaited), None)

    def _main_actions(self) -> list[Action]:
        actions = controls.actions() if (controls := self._awaited_here) else []
        if any(action.group == "tile" for action in actions):
            return [_SHOW_THE_CAVE]
        return [action for action in actions if action.group == "main"]

    def _act(self, action: Action) -> None:
        self.focus, controls = BOARD, self._awaited_here
        if controls and action is _SHOW_THE_CAVE:
            self._pause_for(DmMapScene(self.app, controls))
        elif controls:
            controls.press(action.id)

    def _abilities(self) -> list[Answer]:
        return [
            Answer(
                tr("{name}: {ability}", name=self.table.label(each.seat), ability=action.label),
                partial(self._use_ability, each, action),
            )
            for each in self._at_the_keys()
            for action in each.actions()
            if action.group == "ability"
        ]

    def _offer_abilities(self) -> None:
        if answers := self._abilities():
            self._pause_for(Dialog(self.app, tr("Which ability?"), answers=[*answers, Answer(tr("Not now"))]))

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
        elif press.intent == intents.UP and any(action.id == "climb" for action in actions):
            self.focus = "climb"
        elif press.direction:
            controls.press(next(name for name, way in SIDES.items() if way == press.direction))
        elif actions:
            self._act(actions[0])
        return True

    def _point_stage(self, pointer: Pointer) -> None:
        if controls := self._awaited_here:
            if pointer.gesture is Gesture.DRAG:
                controls.drag(pointer.by[0] / dark.TILE, pointer.by[1] / dark.TILE)
            elif pointer.gesture is not Gesture.HOVER:
                controls.presenter.lift()

    # Words.

    def _headline(self) -> Text:
        view, table, turn = self.session.view(TEAM), self.table, self.session.turn()
        if view.outcome:
            return prompts.at_the_end(view).headline
        if not view.order:
            return say(Message("Who goes first?"))
        if self.cave.pause.waits_for:
            return say(Message("Will anyone stop it? {seconds}"), seconds=int(self.cave.pause.left) + 1)
        if turn in self.cave.awaited and table.is_away(turn):
            if turn == DM:
                return say(Message("Waiting for the Dungeon Master's phone"))
            return say(Message("Waiting for {name}'s phone"), name=view.player(turn))
        if view.turn:
            doing = Message("{name} is exploring") if view.turn.rolled else Message("{name} is next")
            return say(doing, name=view.player(view.turn.color))
        return say(
            Message("Players, close your eyes") if self._awaited_here else Message("The monster's turn")
        )

    def _advice(self) -> Text:
        view = self.session.view(TEAM)
        if view.outcome:
            return narration.verdict(view)
        if self.table.asking:
            return say(Message("A phone asks to be the Dungeon Master. Answer under Seats."))
        if any(map(self.table.is_away, self.cave.awaited)):
            return say(Message("Wake the phone and it comes back. Or hand its seat over, under Seats."))
        if controls := self._awaited_here:
            heard = NOTHING if controls.seat == DM else narration.last_heard(controls.presenter.view)
            return heard + controls.presenter.prompt().text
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
        top, seats = Space(space.top(theme.BUTTON)), [*(view.order or self.table.party.abilities), DM]
        space.top(canvas.safe_area.top + _FLOOR_TOP - space.rest.top - theme.MARGIN)
        row = space.top(_SEAT_HEIGHT)
        row = centred(row.center, min(row.width, len(seats) * _SEAT_WIDTH), row.height)
        yield from self._stage(space.rest)
        places = dict(zip(seats, columns(row, len(seats), theme.MARGIN), strict=True))
        for seat, place in places.items():
            yield Drawing(place, "", partial(pictures.draw_seat, self.table, view, seat, self._scenery))
        die = self._announcer.die
        for seat, place in places.items():
            if die.number and die.color == TEAM_COLORS.get(seat, MONSTER_ORANGE):
                beside = place.left if seat == DM else place.right
                yield Drawing(centred((beside, place.top + theme.GAP), _DIE), "", self._paint_die)
        pause, seats_button = top.right(_BUTTON_WIDTH), top.right(_BUTTON_WIDTH)
        yield Button(seats_button, tr("Seats"), self._show_seats, id="seats", primary=bool(self.table.asking))
        yield Button(pause, tr("Pause"), self.back, id="pause")
        clock = partial(panels.draw_clock_and_pool, view=view, clock=self.session.clock.seconds)
        yield Drawing(top.right(panels.CLOCK_AND_POOL_WIDTH), "", clock)
        yield Label(top.rest, self.title[:40], theme.HEADING, theme.AMBER)

    def _stage(self, rect: FRect) -> Iterator[Widget]:
        space, controls = Space(rect, gap=theme.TIGHT), self._awaited_here
        left, right = space.left(_SIDE_WIDTH), Space(space.right(_SIDE_WIDTH))
        yield BoardControl(rect, tr("The cave"), self._press_stage, self._point_stage, id=BOARD)
        if controls and controls.presenter.is_feeling:
            yield Drawing(left, "", partial(pictures.draw_tile, controls.presenter, self._scenery))
        yield Label(space.top(theme.BIG_CONTROL), str(self._headline()), theme.FIGURE, theme.AMBER, MIDDLE)
        yield Label(space.top(theme.HEADING_ROW), str(self._advice()), theme.STRONG, align=MIDDLE)
        if felt := self._announcer.felt:
            yield Label(space.top(theme.BIG_CONTROL), str(felt), theme.BODY, theme.GOOD, MIDDLE)
        lines = rows(space.rest, 2 if felt else 3, 0)
        for age, (words, line) in enumerate(zip(reversed(self._announcer.captions), lines, strict=False)):
            size, ink = (theme.BODY, theme.MUTED) if age else (theme.LEAD, theme.TEXT)
            yield Label(line, str(words), size, ink, MIDDLE)
        right.bottom(theme.PANEL_MARGIN)
        if self._abilities():
            yield Button(right.bottom(theme.CONTROL), tr("Ability"), self._offer_abilities, id="ability")
        for action in reversed(self._main_actions()):
            place, act = right.bottom(theme.TALL_CONTROL), partial(self._act, action)
            yield Button(place, str(action.label), act, id=action.id, primary=action.id != "climb")

    def _paint_die(self, canvas: Canvas, rect: FRect) -> None:
        draw_die_and_feels(canvas, rect.center, rect.width, self._announcer.die, self.session.view(TEAM))
