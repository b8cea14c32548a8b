"""One seat's side of the game: what it may do now, its prompt, and what each event and each touch tells it."""

from collections.abc import Callable, Hashable, Iterable
from itertools import chain

from cavegame.options import Temper
from cavegame.rules import events
from cavegame.rules.events import Event, told_to_team
from cavegame.rules.moves import Climb, Feel, Prowl, Stay, Use, Wait, Walk
from cavegame.rules.party import Player
from cavegame.rules.phases import Phase
from cavegame.rules.tiles import Place
from cavegame.seat import actions, advice, effects, narration, prompts, sentences
from cavegame.seat.actions import Action
from cavegame.seat.bearings import bearings_of
from cavegame.seat.chart import chart_of
from cavegame.seat.effects import Effect
from cavegame.seat.finger import Finger, Response, refusal
from cavegame.seat.marks import MarkedTiles, markable, may_hold_a_gem
from cavegame.seat.notices import QUOTE, Notice, notice_of
from cavegame.seat.prompts import Prompt
from cavegame.seat.text import NOTHING, Text, mention, say
from cavegame.seat.trace import Trace
from cavegame.session import DM, CaveSession
from cavegame.team.view import TEAM, View
from engine.core.grid import Direction, Tile
from engine.core.moves import Move

_KEEP_THE_FINGER = (
    events.Rolled | events.Took | events.Felt | events.MadeNoise | events.ClockSet | events.Spoke
)


def keeps_the_finger(told: Iterable[Event]) -> bool:
    """True of a roll or a plain feel, but not of a trap or the monster."""
    return all(isinstance(event, _KEEP_THE_FINGER) for event in told)


class Presenter:
    """With private senses it serves one seat. Without, it serves a screen that all the people share."""

    def __init__(
        self,
        session: CaveSession,
        seat: str,
        play: Callable[[Move], bool],
        notify: Callable[[Notice], None],
        remembered: Callable[[View], View] = lambda view: view,
    ) -> None:
        """`play` says whether it made the move."""
        self._session, self.seat = session, seat
        self._play, self._notify, self._remembered = play, notify, remembered
        self._you = seat if session.private_senses else ""
        self.bearings = bearings_of(session)
        self._marks = MarkedTiles(session, "marks", self._you)
        self._gem_marks = MarkedTiles(session, "gem marks", self._you)
        self._warned_of: Hashable = None  # The end of a turn that may lose the cave.
        self.finger = Finger(self.view, lambda: self.marks, walks=session.options.brisk)
        self._trace = Trace(self.finger)
        self._is_stroking = self._stroke_is_spent = False
        self._told = self.view  # As of the last event that `tell` has told.
        self._company: tuple[str, ...] = ()
        self.catch_up()

    @property
    def view(self) -> View:
        return self._session.view(self.seat)

    def acts_for(self, seat: str) -> bool:
        return seat == self._you if self._you else seat in self._session.people

    @property
    def has_turn(self) -> bool:
        """With private senses, the game rolls for the order by itself."""
        is_automatic = self._you and self._session.phase is Phase.ORDER
        return self.acts_for(self._session.turn()) and not is_automatic

    @property
    def is_feeling(self) -> bool:
        return self._session.phase is Phase.FEEL and self.has_turn

    @property
    def dice_dealt(self) -> int:
        """So far. Nobody is told of a deal until it is whole."""
        steps = reversed(range(self._session.step_count))
        return next(count for count, step in enumerate(steps) if self._session.told(self.seat, step))

    # Events.

    def tell(self, step: int) -> None:
        """Gives notice of a step's events at once. A board that animates them calls `notice_of` at its own pace."""
        for event in told_to_team(self._session.told(self.seat, step)):
            self._told = view = self._told.after(event)
            if isinstance(event, events.Together):  # It comes after every move, and is news when it changes.
                company, self._company = self._company, event.teammates
                if company == event.teammates:
                    continue
            notice = notice_of(event, view, self._session.options.bots, self.finger.tile, self._you)
            color = getattr(event, "color", "")
            if self.seat == DM and notice.text and isinstance(event, events.Felt | events.FeltMonster):
                notice = Notice(say(QUOTE, name=view.player(color), words=notice.text))
            # The big screen sounds whatever is not this seat's own.
            self._notify(notice if self.seat in (TEAM, color) else Notice(notice.text))

    def follow(self, step: int) -> None:
        """After each move. A trap or the monster ends the stroke, and only `lift` lets another begin."""
        self.catch_up()
        if not keeps_the_finger(self._session.told(self.seat, step)):
            self._stroke_is_spent = self._is_stroking and self.has_turn
            self._trace.lift()

    def catch_up(self) -> None:
        if self.has_turn:
            self.finger.follow(self._remembered(self.view))

    # Touches.

    def push(self, way: Direction, held_down: bool = False, running: bool = False) -> None:
        if self.is_feeling:
            finger = self.finger
            self.lift()
            self._respond(finger.run(way) if running and not held_down else finger.push(way, held_down))

    def click(self, tile: Tile) -> None:
        """It feels the way there. The piece follows over known ground, or if that is all that is left to do."""
        if not self.is_feeling:
            return
        finger = self.finger
        way, is_walk, is_all = finger.way_to(tile), finger.walks_to(tile), finger.goes_all_the_way(tile)
        mover = self.view.turn and self.view.turn.color
        self._respond(finger.click(tile))
        if not (way and self.is_feeling and self._session.turn() == mover and finger.tile == way[-1]):
            return
        has_walked = is_walk and (finger.tile == tile or finger.tile not in finger.view.exits)
        if has_walked or (is_all and finger.has_nothing_to_weigh):
            self._respond([Walk(finger.tile)])

    def confirm(self, is_sure: bool = True) -> None:
        if self.is_feeling:
            self._respond(self.finger.confirm(is_sure))

    def drag(self, right: float, down: float) -> None:
        """In tiles."""
        if not self.is_feeling or self._stroke_is_spent:
            return
        self._is_stroking = True
        for response in self._trace.drag(right, down):
            self._respond(response)
            if not self.is_feeling or self._stroke_is_spent:
                return

    def lift(self) -> None:
        self._is_stroking = self._stroke_is_spent = False
        self._trace.lift()

    @property
    def marks(self) -> frozenset[Tile]:
        """The traps that this seat has marked, or seen in a look, and that nobody has felt since."""
        return self._marks.tiles.union(self.view.seen_traps).difference(self.view.known)

    @property
    def gem_marks(self) -> frozenset[Tile]:
        return self._gem_marks.tiles.difference(self.view.known, self.view.seen_traps)

    def mark(self, tile: Tile) -> None:
        """As a trap, then as a gem if the cave has a law, then not at all. It is no move, so any time will do."""
        view, was_a_trap = self.view, tile in self.marks
        may_be_a_gem = self.bearings.law and may_hold_a_gem(view, tile, self.marks)
        may_be_a_trap = tile in markable(view) and not (may_be_a_gem and tile in chart_of(view).clear)
        if tile in view.seen_traps:
            self.refuse(say(sentences.SEEN_TRAP))
            return
        if tile in self.gem_marks:
            self._gem_marks.toggle(tile)
        elif was_a_trap or may_be_a_trap:
            self._marks.toggle(tile)
            if was_a_trap and may_be_a_gem:
                self._gem_marks.toggle(tile)
        elif may_be_a_gem:
            self._gem_marks.toggle(tile)
        else:
            self.refuse(say(sentences.NOTHING_TO_MARK))
            return
        self.catch_up()  # The finger's ways go round the marks.
        said = narration.marked(tile, self.marks, self.gem_marks) or say(sentences.UNMARKED)
        self._notify(Notice(said, (Effect(effects.MARK),)))

    def refuse(self, why: Text) -> None:
        self._notify(Notice(why, (Effect(effects.REFUSED),), is_refusal=True))

    def _respond(self, response: Response) -> None:
        if isinstance(response, Notice):
            self._notify(response)
            return
        for move in response:  # Feels along a known way stop short at the monster.
            if self._warns_of(move):
                break
            if not self._play(move) or (isinstance(move, Feel) and move.tile == self.view.monster_felt):
                break
        self.catch_up()

    def _warns_of(self, move: Move) -> bool:
        """Once, of an end to the turn that may lose the cave."""
        if not isinstance(move, Walk | Stay):
            return False
        end = move.tile if isinstance(move, Walk) else self.finger.piece
        before, self._warned_of = self._warned_of, (self.wait, end)
        why = self.finger.ruin_of(end) if before != self._warned_of else None
        if why:
            self._notify(refusal(why, sentences.ONCE_MORE))
        return why is not None

    # What it may do.

    def stoppers(self) -> list[Use]:
        """What the game has stopped to ask this seat about, now that the monster has rolled."""
        asked = list(filter(self.acts_for, self._session.may_stop_it()))
        return [use for use in self._session.monster_stoppers() if use.color in asked] if asked else []

    @property
    def _is_paused(self) -> bool:
        """On phones the DM waits for them. At one screen the DM asks them aloud."""
        return self._session.private_senses and bool(self._session.may_stop_it())

    def main_actions(self) -> list[Action]:
        """The first is what confirming does."""
        session, view = self._session, self.view
        if not self.has_turn:
            return [Action("pass", say(sentences.LET_IT_MOVE))] if self.stoppers() else []
        if session.phase is Phase.FEEL:
            return actions.of_the_finger(self.finger)[:1]
        if session.phase is Phase.TAKE:
            return sorted(actions.to_take(view), key=lambda action: -action.pips)
        if session.phase is Phase.MONSTER_MOVE:
            return []
        if session.phase is not Phase.HELD:
            return [Action("roll", say(sentences.ROLL))]
        climb = Action(
            "climb", say(sentences.CLIMB_OUT if view.hp else sentences.CLIMB_AND_LOSE), move=Climb()
        )
        wait = Action("wait", say(sentences.WAIT), move=Wait())
        return [wait, climb] if view.player(session.turn()).may_climb else [wait]

    def actions(self) -> list[Action]:
        """All that this seat can press now, the main ones first."""
        session, view = self._session, self.view
        offered = actions.of_the_finger(self.finger) if self.is_feeling else self.main_actions()
        for move in chain.from_iterable(map(session.moves_for, filter(self.acts_for, session.seats))):
            if isinstance(move, Use):
                offered.append(actions.to_use(move, view))
            elif isinstance(move, Prowl) and not self._is_paused:
                offered.append(actions.to_prowl(move, view))
        return offered

    # What it is shown.

    def prompt(self) -> Prompt:
        session, view = self._session, self.view
        if view.outcome:
            return prompts.at_the_end(view)
        stoppers = prompts.who_can_stop_it(view, self.stoppers())
        if not self.has_turn:
            bots = session.options.bots
            if self._you not in ("", DM, TEAM) and not (you := view.player(self._you)).in_cave:
                return prompts.having_left(view, you, bots)
            if stoppers:
                return Prompt(say(sentences.STOP_OR_LET), stoppers + narration.at_stake(view.in_cave))
            return prompts.while_busy(view, bots) if view.order else Prompt(say(sentences.ORDER))
        match session.phase:
            case Phase.FEEL:
                options = session.options
                return prompts.to_feel(
                    self.finger, options.temper is Temper.HUNTING and not options.mode.has_human_dm
                )
            case Phase.TAKE:
                return prompts.to_take(view, view.player(session.turn()))
            case Phase.HELD:
                return prompts.when_held(view, view.player(session.turn()))
            case Phase.MONSTER_ROLL:
                return Prompt(say(sentences.DM_ROLL))
            case Phase.MONSTER_MOVE:
                return Prompt(
                    say(sentences.PLAYERS_MAY_STOP_IT if self._is_paused else sentences.DM_MOVE), stoppers
                )
        return prompts.to_roll(view, view.player(session.turn()))

    @property
    def wait(self) -> Hashable:
        """Differs whenever the game asks something new. Feels tell their own story, and leave it as it is."""
        view, is_cornered = self.view, self.is_feeling and self.finger.cornered
        return self._session.phase, self._session.turn(), view.round, view.players, is_cornered

    @property
    def friend_in_need(self) -> Player | None:
        """Who calls from a pit, as a turn begins."""
        is_beginning = self._session.phase in (Phase.ROLL, Phase.TAKE)
        return advice.calling_for_help(self.view, self.here) if is_beginning else None

    def opening(self) -> Notice:
        """For the beginning of each `wait`."""
        view, place, prompt = self.view, self.place, self.prompt().text
        if not self.is_feeling:
            friend = self.friend_in_need
            if self._session.phase is Phase.TAKE and self.has_turn:
                prompt += narration.dice(view)
            return Notice(prompt, (advice.call_of(friend, self.here),) if friend else ())
        if place and self.finger.in_reach():
            unfelt = narration.unfelt_sides(self.finger.view, place)
            prompt = (
                mention(sentences.FEEL) + narration.sides(place) + unfelt + narration.danger(view, place.tile)
            )
        return Notice(prompt, breeze=effects.air_from(place))

    @property
    def here(self) -> Tile:
        """Where things are told from: the finger, or else the piece of whoever plays."""
        view, session = self.view, self._session
        if self.is_feeling:
            return self.finger.tile
        playing = (self._you, view.turn.color if view.turn else "", *session.explorers, *session.options.bots)
        return next(
            (each.at for color in playing for each in view.in_cave if each.color == color), view.start
        )

    @property
    def place(self) -> Place | None:
        """What is `here`. Nothing can be felt of the monster's tile."""
        return self.finger.place if self.is_feeling else self.view.known.get(self.here)

    @property
    def tip(self) -> tuple[float, float]:
        """The fingertip, in tiles right and down from the middle of its tile."""
        return self._trace.tip

    def where(self) -> Text:
        view, here, place = self._remembered(self.view), self.here, self.place
        if self.is_feeling and view.turn:
            unfelt = narration.unfelt_sides(view, place) if place else NOTHING
            said = self.finger.words() + unfelt + narration.feels_left(view.turn.feels)
        else:
            said = narration.describe(view, here, self.marks, self.gem_marks)
        said += narration.last_heard(view)
        if here != view.start:
            said += say(sentences.FROM_THE_START) + narration.bearing(here, view.start)
        return said

    def status(self) -> Text:
        view = self._remembered(self.view)
        if not view.order:
            return say(sentences.ORDER)
        mover = view.turn.color if view.turn else ""
        whose = say(sentences.TURN, name=view.player(mover)) if mover else say(sentences.MONSTERS_TURN)
        time_left = narration.time_left(self._session.clock.left(view), view.overtime)
        left = say(sentences.ROUNDS_LEFT, count=view.rounds_left) if view.lamp else time_left
        its_die = say(sentences.MONSTERS_DIE, pips=view.monster_die) if view.monster_die else NOTHING
        team = narration.team(view, self.here, but=mover) + narration.tokens(view.hp) + narration.gems(view)
        return whose + its_die + team + left
