"""The computer's seats in one match: what the session tells them, gathered into a briefing."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from cavegame.ai.bots import abilities, sentences, turn
from cavegame.ai.bots.briefing import Briefing, Decision
from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.levels.laws import Law
from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.rules.moves import Take, Time, Use
from cavegame.rules.party import Ability
from cavegame.team.glimpse import Glimpse
from cavegame.team.tracking import track_to_show
from cavegame.team.view import TEAM, View
from engine.core.chance import chance
from engine.core.moves import Move

# The clock stands still once no person is left in the cave, and a ruthless monster can bar a way for ever.
# So teammates on their own let the time run out after this many rounds, and one more for each tile they know.
ROUNDS_ALONE = 100


class TeamSession(Protocol):
    """All that the teammates may ask of a session."""

    private_senses: bool

    @property
    def step_count(self) -> int: ...

    def view(self, seat: str) -> View: ...

    def told(self, seat: str, step: int) -> Sequence[Event]: ...

    def team_moves(self) -> Sequence[Move]: ...

    def moves_for(self, seat: str) -> Sequence[Move]: ...


class Teammates:
    """Remembers only what the session tells, so new teammates for a reloaded game behave the same."""

    def __init__(
        self,
        session: TeamSession,
        colors: Iterable[str],
        seed: int,
        listen: bool = True,
        law: Law | None = None,
    ) -> None:
        self._session = session
        self._colors = tuple(colors)
        # "crew" names a stream of chance: another name would change every seeded game.
        self._seed = int(chance(seed, "crew").random() * 2**32)
        self._listen, self._law = listen, law
        self._followed = 1
        self._glimpses: tuple[Glimpse, ...] = ()
        self._warned = False
        self._alone_since: int | None = None  # A round.

    def next_move(self) -> Decision | None:
        """A bot's move or an ability out of turn. None if the game waits for a die, a human or the DM."""
        self._catch_up()
        for briefing in self._briefings():
            if decision := decide(briefing):
                return self._giving_up(briefing, decision.color) or decision
        return None

    def _briefings(self) -> Iterator[Briefing]:
        """One for all, or with private senses one each: a bot then knows no more than a person in its seat."""
        session = self._session
        for seat in self._colors if session.private_senses else (TEAM,):
            view = _with_the_monster_placed(_with_what_was_seen(session.view(seat)))
            yield Briefing(
                view=view,
                legal=tuple(session.team_moves() if seat == TEAM else session.moves_for(seat)),
                bots=self._colors,
                glimpses=tuple(glimpse for glimpse in self._glimpses if seat in (TEAM, glimpse.color)),
                warned=self._warned,
                seed=self._seed,
                rushes=not self._listen and view.hearing,
                law=self._law,
            )

    def _giving_up(self, briefing: Briefing, color: str) -> Decision | None:
        view = briefing.view
        if briefing.humans_in_cave or view.lamp:
            return None
        self._alone_since = self._alone_since or view.round
        if view.round <= self._alone_since + ROUNDS_ALONE + len(view.known):
            return None
        return Decision(Time(view.ends_at), color, sentences.GIVING_UP)

    def _catch_up(self) -> None:
        for step in range(self._followed, self._session.step_count):
            for event in self._session.told(TEAM, step):
                match event:
                    case events.Used(color, Ability.CLAIRVOYANT) if color in self._colors:
                        told = self._session.told(color, step)
                        glimpses = (take_glimpse(each) for each in told if isinstance(each, Looked))
                        self._glimpses += tuple(filter(None, glimpses))
                    case events.MonsterThreatens():
                        self._warned = True
                    case events.Used(ability=Ability.FLASHBANG) | events.TurnBegan():
                        self._warned = False
        self._followed = self._session.step_count


def _with_what_was_seen(view: View) -> View:
    """A look that stayed on the map for a round is remembered for a while, as a person would mark it."""
    looks = (clue for clue in view.clues if isinstance(clue, events.Saw))
    if seen := {place.tile: place for look in looks for place in look.places}:
        unfelt = {tile: place for tile, place in seen.items() if tile not in view.known}
        # These come last: they have no count, and the first place tells whether the cave has counts.
        return view._replace(
            known={**view.known, **unfelt}, touched=dict.fromkeys(unfelt, 0) | {**view.touched}
        )
    return view


def _with_the_monster_placed(view: View) -> View:
    """Where only one tile fits the clues, that is as good as a touch."""
    if view.temper and view.turn and len(may_be := track_to_show(view).may_be) == 1:
        return view._replace(monster_felt=min(may_be))
    return view


def decide(briefing: Briefing) -> Decision | None:
    if use := abilities.at_any_time(briefing):
        return use
    now = briefing.view.turn
    if now is None or now.color not in briefing.bots or all(isinstance(move, Use) for move in briefing.legal):
        return None
    me = briefing.view.player(now.color)
    if Take(1) in briefing.legal:
        return Decision(turn.die_to_take(briefing, me), me.color)
    return turn.held_move(briefing, me) if me.held else turn.free_move(briefing, me, now)
