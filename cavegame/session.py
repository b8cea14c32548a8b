"""A cave in progress: its seats, its clock, and the one filter between the true game and each seat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cavegame.ai.bots.sentences import SIGHTINGS
from cavegame.ai.dm import monster_move
from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.ai.teammates import Teammates
from cavegame.clock import Clock
from cavegame.levels.laws import law_of
from cavegame.options import FORGIVING, HEARING, WORTH, CaveOptions, with_forgiving_hp
from cavegame.rules import abilities, events, rules, senses
from cavegame.rules.events import Event, PublicEvent, told_to_team
from cavegame.rules.moves import Climb, Prowl, Resign, Stay, Take, Time, Use, Wait, Walk
from cavegame.rules.party import MONSTER_STOPPERS, Ability, Player, Status, tidy_name
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.score_words import SCORE_WORDS
from cavegame.team.tracking import track
from cavegame.team.view import TEAM, Reported, View, team_view
from engine.core.chance import FACES
from engine.core.dice import Roll
from engine.core.match import Match
from engine.core.moves import IllegalMove, Move
from engine.session.ranking import Result, league, rolled
from engine.session.seats import NOBODY, Seat
from engine.session.session import GameStore, Session

DM = "dungeon master"
_A_DAY = 86_400  # One more gem, or else one more friend saved, outranks any time.


class CaveSession(Session[State, Event]):
    score_words = SCORE_WORDS

    def __init__(
        self, match: Match[State, Event], store: GameStore | None = None, seats: Sequence[Seat] | None = None
    ) -> None:
        self.options = CaveOptions.parse(match.setup)
        super().__init__(match, store, seats)
        self.clock = Clock(match.state.clock)
        self.private_senses = False  # On phones: what a player feels and hears reaches that seat alone.
        self._views: dict[str, tuple[View, int]] = {}  # Each with the number of steps that it has taken in.
        self._teammates = self._new_teammates()
        self._remarks: dict[int, events.Spoke] = {}  # By the step that each comes before.
        self._let_it_move: dict[str, int] = {}  # The round in which each seat last did.

    # Seats.

    def usual_seats(self) -> Sequence[Seat]:
        players = [Seat(each.color, each.color in self.options.bots) for each in self.match.state.players]
        return [*players, Seat(DM, is_bot=not self.options.mode.has_human_dm)]

    @property
    def explorers(self) -> list[str]:
        """The colours that people play."""
        return [seat for seat in self.people if seat != DM]

    def hand_over(self, seat: str, to_bot: bool) -> None:
        """At any time. The record keeps a player's seat as it now is; the DM's goes back when it is loaded."""
        self.seats[seat] = Seat(seat, to_bot)
        if seat != DM:
            self._amend_seat(seat, "bot", "yes" if to_bot else "")
            self._teammates = self._new_teammates()

    def rename(self, color: str, name: str) -> None:
        self._amend_seat(color, "name", tidy_name(name))
        self._views.clear()

    def _amend_seat(self, color: str, key: str, text: str) -> None:
        seats = [dict(seat) for seat in self.match.setup.players]
        for seat in (each for each in seats if each["color"].lower() == color):
            seat.pop(key, None)
            seat.update({key: text} if text else {})
        self.match.setup = replace(self.match.setup, players=tuple(seats))
        self.options = CaveOptions.parse(self.match.setup)
        self._is_saved = False

    def turn(self) -> str:
        whose = rules.whose_turn(self.match.state)
        if whose != "monster":
            return whose or NOBODY
        return NOBODY if self.match.waits_for_die and self.seats[DM].is_bot else DM

    def seat_of(self, move: Move) -> str:
        if isinstance(move, Use):
            return move.color
        return NOBODY if isinstance(move, Resign) else self.turn()

    def may_play(self, seat: str, move: Move) -> bool:
        if isinstance(move, Use) and move.color in self.options.bots and not self.private_senses:
            return seat in (*self.explorers, move.color)  # At a shared screen, a teammate takes orders.
        return not isinstance(move, Time) and super().may_play(seat, move)

    def monster_stoppers(self) -> list[Use]:
        """The game waits if a person has one. That rests on nothing secret, or the waiting itself would tell."""
        view = self.view(TEAM)
        # With private senses, to wait only after a sound would tell the table that someone heard one.
        nothing_to_go_on = view.hearing and not self.private_senses and not view.monster_seems_near
        if not self.explorers or nothing_to_go_on:
            return []
        # An open die was there to be seen all round, so only someone in its way is worth the wait.
        if view.open_dice and (self.private_senses or not track(view).threatens(view.in_cave)):
            return []
        return [
            use
            for use in abilities.legal_uses(self.match.state)
            if use.ability in MONSTER_STOPPERS and use.color in self.explorers
        ]

    def may_stop_it(self) -> frozenset[str]:
        """Those who are asked, now that the monster has rolled, and have not let it move."""
        uses = self.monster_stoppers() if self.phase is Phase.MONSTER_MOVE else []
        return frozenset(
            use.color for use in uses if self._let_it_move.get(use.color) != self.match.state.round
        )

    def let_monster_move(self, seat: str) -> None:
        if self.phase is Phase.MONSTER_MOVE:
            self._let_it_move[seat] = self.match.state.round

    def awaiting(self) -> frozenset[str]:
        return self.may_stop_it() if self.turn() == DM and self.seats[DM].is_bot else super().awaiting()

    # Moves.

    def _new_teammates(self) -> Teammates:
        setup = self.match.setup
        return Teammates(self, self.options.bots, setup.seed, self.options.bots_listen, law_of(setup.level))

    def automatic_move(self) -> Move | None:
        state = self.match.state
        if state.phase is not Phase.ORDER and self.options.bots and (decision := self._teammates.next_move()):
            if decision.remark:
                self._remarks[len(self.match.steps)] = events.Spoke(decision.color, decision.remark)
            return decision.move
        if self.turn() == DM and self.awaiting():
            return None
        return (self._forced_move() if self.options.brisk else None) or super().automatic_move()

    @property
    def plays_on_by_itself(self) -> bool:
        """The next move is one that the game makes for its player."""
        return self.options.brisk and self._forced_move() is not None

    def _forced_move(self) -> Move | None:
        """What a player would have to do anyway."""
        state = self.match.state
        match state.phase:
            case Phase.ORDER:
                return Roll(max(FACES) - len(state.order_rolls))  # So that they play as they sit.
            case Phase.ROLL if not self.uses_real_dice:
                return self.next_roll()
            case Phase.TAKE if len(set(state.dice)) == 1 or self._is_last_to_take():
                return Take(state.dice.index(max(state.dice)) + 1)
            case Phase.HELD if not self._can_get_free(state.player(self.turn())):
                return Wait()
        return None

    def _is_last_to_take(self) -> bool:
        """Whoever comes later is in jail, and needs no die."""
        state = self.match.state
        later = map(state.player, state.order[state.order.index(self.turn()) + 1 :])
        return all(
            not each.in_cave or (each.status is Status.JAIL and not self._can_get_free(each))
            for each in later
        )

    def _can_get_free(self, held: Player) -> bool:
        uses = abilities.legal_uses(self.match.state)
        return held.may_climb or any(
            use.ability is Ability.TELEPORTER or (use.target == held.at and held.status is Status.PIT)
            for use in uses
        )

    def bot_move(self) -> Move:
        return monster_move(self.match, self.options.temper)

    def submit(self, seat: str, move: Move) -> None:
        is_allowed = self.may_play(seat, move) and not self.match.is_over
        if is_allowed and isinstance(move, Walk | Stay | Climb | Resign):
            self.record_clock()  # These can end the game, whose time must be exact.
        if is_allowed and isinstance(move, Use) and (reason := self.obstacle(move.color, move.ability)):
            raise IllegalMove(reason)  # The rules would not know of a name that was changed in the game.
        super().submit(seat, move)

    def _play(self, move: Move) -> None:
        super()._play(move)
        if isinstance(move, Time):
            self.clock.tick(max(0, move.number - self.clock.seconds))  # Teammates may let the time run out.

    # The clock.

    def pass_time(self, seconds: float) -> None:
        if self.match.state.phase is not Phase.ORDER:
            self.clock.tick(seconds)
            if self.clock.is_due(self.view(TEAM)):
                self.record_clock()

    def record_clock(self) -> None:
        if move := self.clock.move(self.view(TEAM)):
            self._play(move)

    def is_bookkeeping(self, step: int) -> bool:
        return all(isinstance(event, events.ClockSet) for event in self._seen(step))

    def _seen(self, step: int) -> Sequence[Event]:
        happened = self.match.steps[step].events
        if self.options.brisk:
            return [event for event in happened if not isinstance(event, events.RolledForOrder | events.Tied)]
        return happened

    def rolls(self) -> Counter[str]:
        """The order of a brisk game is not left to chance."""
        unrolled = (event for event in self.match.events() if isinstance(event, events.RolledForOrder))
        return super().rolls() - Counter(rolled(event.pips) for event in unrolled if self.options.brisk)

    # What each seat knows.

    @property
    def step_count(self) -> int:
        return len(self.match.steps)

    @property
    def phase(self) -> Phase:
        return self.match.state.phase

    def team_moves(self) -> list[Move]:
        """The players' legal moves, dice aside. The monster's would tell where it is."""
        return [move for move in self.match.legal_moves() if not isinstance(move, Prowl | Roll)]

    def moves_for(self, seat: str) -> list[Move]:
        """The legal moves of this seat alone, dice aside."""
        return [
            move
            for move in self.match.legal_moves()
            if not isinstance(move, Roll) and self.seat_of(move) == seat
        ]

    def uses(self, color: str) -> list[Use]:
        return [move for move in self.team_moves() if isinstance(move, Use) and move.color == color]

    def obstacle(self, color: str, ability: Ability) -> str:
        """Why this player cannot use this ability now, or nothing."""
        return abilities.obstacle(self.match.state, self.view(DM).player(color), ability)

    def view(self, seat: str) -> View:
        """Without private senses, the same for all. What the DM and the Clairvoyant see comes as events."""
        audience = self._audience(seat)
        view, seen = self._views.get(audience) or (self._opening_view(audience), 1)
        for step in range(seen, self.step_count):
            for event in self._public(audience, step):
                view = view.after(event)
        self._views[audience] = view, self.step_count
        return view

    def _audience(self, seat: str) -> str:
        """Whose share of the public events this seat gets. The DM's share is all of them."""
        return seat if self.private_senses else DM

    def _opening_view(self, audience: str) -> View:
        view, seats = team_view(self._public(audience, 0)), self.match.setup.players
        names = (tidy_name(seat.get("name", "")) for seat in seats)  # They may have changed since.
        players = tuple(replace(each, name=next(names)) for each in view.players)
        # A run that an earlier version stored names no worth, and its cave may have any shape.
        return view._replace(players=players, is_walled=WORTH in self.match.setup.options)

    def _public(self, audience: str, step: int) -> list[PublicEvent]:
        happened = self.match.steps[step]
        public = [*told_to_team(self._seen(step)), *self._reports(step)]
        return public if audience == DM else senses.share_of(audience, public, happened.state.players)

    def _looks(self, step: int) -> list[Looked]:
        happened = self.match.steps[step]
        uses = (event for event in happened.events if isinstance(event, events.Used))
        return [Looked(use.color, happened.state) for use in uses if use.ability is Ability.CLAIRVOYANT]

    def _reports(self, step: int) -> Iterator[PublicEvent]:
        looks = (look for look in self._looks(step) if look.color in self.options.bots)
        for glimpse in filter(None, map(take_glimpse, looks)):
            yield Reported(glimpse)
            yield events.Spoke(glimpse.color, SIGHTINGS[glimpse.bearing])

    def told(self, seat: str, step: int) -> Sequence[Event]:
        known: list[Event] = [self._remarks[step]] if step in self._remarks else []
        if seat == DM:
            return [*known, *self._seen(step), *self._reports(step)]
        known += self._public(self._audience(seat), step)
        return [*known, *(look for look in self._looks(step) if look.color == seat)]

    def rank(self) -> Result:
        state, setup = self.match.state, self.match.setup
        party, escaped = len(state.players), sum(each.status is Status.ESCAPED for each in state.players)
        won = bool(state.outcome and state.outcome.won)
        others = (*self.options.bots, *self.options.led)
        names = {each.color: each.name for each in self.view(DM).players if each.color not in others}
        facts = {"escaped": escaped, "party": party, "seconds": state.clock, "friends": names}
        points = -(party - escaped) * _A_DAY - (state.round if state.lamp else state.clock)
        if state.cave.gems or state.lamp:
            facts["rounds"] = state.round
        if state.cave.gems:
            facts["gems"] = state.gems_out
            points = state.gems_out * _A_DAY - state.round
        leagues = {FORGIVING: self.options.forgiving, HEARING: self.options.hearing}
        return Result(
            with_forgiving_hp(setup, setup.level, -1),
            league(self.notes, *(name for name, chosen in leagues.items() if chosen)),
            points if won else None,
            facts,
            {"caves_played": 1, "caves_won": int(won), "explorers_saved": escaped, **self.rolls()},
        )
