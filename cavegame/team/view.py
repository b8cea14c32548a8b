"""What the team knows. It is built up from public events alone and never sees the true position, so it cannot leak."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from cavegame.options import Temper
from cavegame.rules import events
from cavegame.rules.events import Event, PublicEvent, told_to_team
from cavegame.rules.party import Ability, Player, Status, halved, with_player
from cavegame.rules.phases import Outcome, Turn
from cavegame.rules.sounds import QUIET_FEELS
from cavegame.rules.tiles import NOWHERE, TRAPS, Kind, Place
from cavegame.team.glimpse import Glimpse
from engine.core.grid import Tile

TEAM = "team"  # Not a seat that moves: a screen that all the players can see.
_ROUNDS_BETWEEN_CALLS = 5
_MOST_CLUES = 300  # Some thirty rounds.
_CLUES = (events.Felt, events.FeltMonster, events.Saw, events.Heard, events.Listened, events.Captured)


@dataclass(frozen=True)
class Reported(PublicEvent):
    """A computer Clairvoyant tells the team all that it kept of its look. The session adds these."""

    glimpse: Glimpse


@dataclass(frozen=True)
class SetOut(PublicEvent):
    """The first of the view's clues: the monster begins on its lair."""


@dataclass(frozen=True)
class Prowled(PublicEvent):
    """The clue in a move of the monster: unless a capture follows, it did not end where anyone stood."""

    steps: int
    stood_on: tuple[Tile, ...]


class View(NamedTuple):
    players: tuple[Player, ...]
    start: Tile
    hp: int
    overtime_at: int
    ends_at: int
    known: Mapping[Tile, Place]
    touched: Mapping[Tile, int]  # The round in which each was last felt.
    holes: Mapping[Tile, Tile]  # The pairs that someone has been through.
    made_safe: frozenset[Tile] = frozenset()  # A Tool Kit was used here, whatever it found.
    order: tuple[str, ...] = ()  # Empty until it is settled.
    round: int = 1
    clock: int = 0
    turn: Turn | None = None
    monsters_turn: bool = False
    monster_felt: Tile | None = None  # Forgotten as soon as it may have moved.
    monster_roll: int = 0
    flash_bang: bool = False
    bear_trap: bool = False
    outcome: Outcome | None = None
    hearing: bool = False
    heard: tuple[events.Heard, ...] = ()  # Since the monster last moved.
    heard_is_old: bool = False  # A Bear Trap has held it since, while the players moved on.
    noises: tuple[events.MadeNoise, ...] = ()  # This round's, whether or not the monster heard them.
    report: Glimpse | None = None  # The last that a computer Clairvoyant gave.
    open_dice: bool = False
    may_stay: bool = False  # The house rule. See `can_stay`.
    lamp: int = 0  # The last round. With 0 there is a clock instead.
    look_radius: int = 0
    gems_in_all: int = 0
    just_emptied: tuple[Tile, ...] = ()  # Of their gems, in this round.
    emptied: tuple[Tile, ...] = ()  # In any round, even if the gem was lost since.
    is_walled: bool = False  # As in a run, where the team is told how far apart two of the walls lie.
    temper: Temper | None = None  # If the monster keeps to a rule that the team is told.
    dice: tuple[int, ...] = ()  # The players' open dice that are left.
    monster_die: int = 0  # Its open die.
    holding_breath: tuple[str, ...] = ()  # In this round.
    listened: tuple[events.Listened, ...] = ()  # As the last round ended.
    look: events.Saw | None = None  # All that was seen in this round.
    seen_traps: frozenset[Tile] = frozenset()  # In a look that lay on the map. They stay marked.
    clues: tuple[PublicEvent, ...] = ()  # To where the monster is, oldest first. See `tracking`.

    @property
    def counted(self) -> bool:
        """Every place has a count, or none has."""
        return any(place.count is not None for place in islice(self.known.values(), 1))

    @property
    def gems_taken(self) -> int:
        return len(self.emptied)

    @property
    def rounds_left(self) -> int:
        """Of the lamp, with this one."""
        return self.lamp - self.round + 1

    @property
    def can_stay(self) -> bool:
        return self.turn is not None and self.turn.rolled and (self.may_stay or self.turn.displaced)

    @property
    def monster_steps(self) -> int:
        """Of its next move. 0 if its die is not known yet, or a Bear Trap will hold it."""
        pips = 0 if self.bear_trap else self.monster_roll or self.monster_die
        return halved(pips) if self.flash_bang else pips

    @property
    def noise_matters(self) -> bool:
        return self.hearing and self.temper is not Temper.DEAF

    @property
    def next_feel_is_loud(self) -> bool:
        turn = self.turn
        return self.noise_matters and turn is not None and turn.feels > 0 and turn.spent >= QUIET_FEELS

    @property
    def monster_seen(self) -> Tile | None:
        """Felt in this round, or in its look."""
        return self.monster_felt or (self.look.monster if self.look else None)

    @property
    def monster_seems_near(self) -> bool:
        """Someone has felt it this round, or heard it within one roll."""
        return self.monster_felt is not None or any(heard.sound.is_near for heard in self.heard)

    @property
    def overtime(self) -> bool:
        return self.clock >= self.overtime_at

    @property
    def in_cave(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.in_cave)

    def player(self, color: str) -> Player:
        return next(player for player in self.players if player.color == color)

    @property
    def known_traps(self) -> Mapping[Tile, Kind]:
        armed = (place for place in self.known.values() if place.kind in TRAPS)
        return {place.tile: place.kind for place in armed if place.tile not in self.made_safe}

    def known_trap(self, tile: Tile) -> Kind | None:
        place = self.known.get(tile)
        return place.kind if place and place.kind in TRAPS and tile not in self.made_safe else None

    @property
    def exits(self) -> list[Tile]:
        return [tile for tile, place in self.known.items() if place.kind is Kind.EXIT]

    def is_disarmed(self, tile: Tile) -> bool:
        return tile in self.made_safe and tile in self.known and self.known[tile].kind.is_trap

    def remembering(self, rounds: int) -> "View":
        """Only this turn's tiles, those under the pieces, and those felt in the last so many rounds."""
        kept = {player.at for player in self.in_cave} | set(self.turn.felt if self.turn else ())
        recent = {
            tile: place
            for tile, place in self.known.items()
            if tile in kept or self.round - self.touched[tile] < rounds
        }
        return self._replace(known=recent)

    def after(self, event: PublicEvent) -> "View":
        view = self._turn_after(event)
        if isinstance(event, _CLUES):
            view = view._with_clue(event)
        match event:
            case events.BoardTurned(order):
                return view._replace(order=order)
            case events.Felt(place=place, disarmed=disarmed):
                if disarmed:  # With private senses, a teammate's Tool Kit is news only now.
                    view = view._replace(made_safe=view.made_safe | {place.tile})
                return view._learning(place)
            case events.FeltMonster(tile=tile):
                return view._replace(monster_felt=tile)
            case events.Put(color, place, cause, status, waits):
                if isinstance(cause, Kind) and cause.comes_in_pairs and view.turn and place.tile != NOWHERE:
                    entrance = view.turn.felt[-1]
                    view = view._replace(holes={**view.holes, entrance: place.tile, place.tile: entrance})
                return view._learning(place)._with(
                    replace(self.player(color), at=place.tile, status=status, waits=waits)
                )
            case events.Walked(color, path):
                return view._with(replace(self.player(color), at=path[-1]))
            case events.TookGem() | events.LostGems():
                return view._after_gems(event)
            case events.Stayed(color, holds_breath=True):
                return view._replace(holding_breath=(*view.holding_breath, color))
            case events.Listened():
                return view._replace(listened=(*view.listened, event))
            case events.Saw(places=places, monster=monster):
                before = view.look or event
                seen = {place.tile: place for place in (*before.places, *places)}
                look = replace(event, places=tuple(seen.values()), monster=monster or before.monster)
                traps = {place.tile for place in places if place.kind.is_trap and view.open_dice}
                return view._replace(look=look, seen_traps=view.seen_traps | traps)
            case events.Escaped(color):
                return view._with(replace(self.player(color), status=Status.ESCAPED))
            case events.WentOut(color):
                return view._with(replace(self.player(color), status=Status.OUT))
            case events.Freed(color):
                return view._with(replace(self.player(color), status=Status.FREE, waits=0))
            case events.Waited(color, waits=waits):
                return view._with(replace(self.player(color), waits=waits, extra_roll=False))
            case events.Rolled(color, extra=True):
                return view._with(replace(self.player(color), extra_roll=False))
            case events.Hurt(hp=hp):
                return view._replace(hp=hp)
            case events.Used():
                return view._after_use(event)
            case events.Together(color, teammates):
                for teammate in (each for each in self.players if each.color != color):
                    at = self.player(color).at if teammate.color in teammates else NOWHERE
                    view = view._with(replace(teammate, at=at))
            case events.MadeNoise():
                return view._replace(noises=(*view.noises, event))
            case events.Heard():
                return view._replace(heard=(*view.heard, event), heard_is_old=False)
            case Reported(glimpse):
                return view._replace(report=glimpse)
            case events.Captured():
                without_it = view.look and replace(view.look, monster=None)
                return view._replace(monster_felt=None, heard=(), listened=(), look=without_it)
            case events.MonsterRolled(pips):
                return view._replace(monster_roll=pips)
            case events.MonsterMoved(steps):
                clue = Prowled(steps, tuple(each.at for each in self.in_cave if each.at != NOWHERE))
                view = view._after_its_turn()._with_clue(clue)
                return view._replace(monster_felt=None, flash_bang=False, heard=())
            case events.MonsterTrapped():
                return view._after_its_turn()._replace(bear_trap=False, heard_is_old=bool(view.heard))
            case events.ClockSet(seconds):
                return view._replace(clock=seconds)
            case events.Ended(outcome):
                return view._replace(outcome=outcome, turn=None, dice=())
        return view

    def _turn_after(self, event: PublicEvent) -> "View":
        turn = self.turn
        match event:
            case events.TurnBegan(color, number):
                return self._replace(turn=Turn(color), round=number, monsters_turn=False)
            case events.MonsterTurnBegan():
                return self._replace(turn=None, monsters_turn=True, monster_roll=self.monster_die)
            case events.DealBegan(number):
                return self._replace(round=number, monsters_turn=False)
            case events.Dealt(dice, monster):
                return self._replace(dice=dice, monster_die=monster)
            case events.Took(_, pips, index) if turn:
                left = self.dice[:index] + self.dice[index + 1 :]
                return self._replace(dice=left, turn=replace(turn, rolled=True, feels=pips))
            case events.Rolled(pips=pips) if turn:
                turn = replace(turn, rolled=True, feels=turn.feels + pips)
            case events.Felt(place=Place(tile)) | events.FeltMonster(tile=tile) if turn:
                turn = replace(turn, feels=turn.feels - 1, felt=(*turn.felt, tile), spent=turn.spent + 1)
            case events.FeltInPrivate() if turn:
                turn = replace(turn, feels=turn.feels - 1, spent=turn.spent + 1)
            case events.Displaced() if turn:
                turn = replace(turn, felt=(), displaced=True)
            case _:
                return self
        return self._replace(turn=turn)

    def _with_clue(self, clue: PublicEvent) -> "View":
        return self._replace(clues=(*self.clues[-_MOST_CLUES:], clue))

    def _after_its_turn(self) -> "View":
        view = self._replace(monster_roll=0, monster_die=0, dice=(), just_emptied=())
        return view._replace(noises=(), holding_breath=(), listened=(), look=None)

    def _after_gems(self, event: events.TookGem | events.LostGems) -> "View":
        player = self.player(event.color)
        if isinstance(event, events.LostGems):
            return self._with(replace(player, gems=0))
        view = self._with(replace(player, gems=player.gems + 1))
        view = view._replace(
            emptied=(*self.emptied, event.tile), just_emptied=(*self.just_emptied, event.tile)
        )
        place = self.known.get(event.tile)
        return view._learning(replace(place, kind=Kind.PATH)) if place else view

    def _after_use(self, used: events.Used) -> "View":
        view = self._with(replace(self.player(used.color), uses=self.player(used.color).uses - 1))
        match used.ability, used.target:
            case Ability.TOOLKIT, Tile() as tile if tile != NOWHERE:
                return view._replace(made_safe=view.made_safe | {tile})
            case Ability.FLASHBANG, _:
                return view._replace(flash_bang=True)
            case Ability.BEARTRAP, _:
                return view._replace(bear_trap=True)
            case Ability.SHOES, _:
                for player in view.in_cave:
                    view = view._with(replace(player, extra_roll=True))
        return view

    def _learning(self, place: Place) -> "View":
        tile = place.tile
        if tile == NOWHERE:
            return self
        known = self.known if self.known.get(tile) == place else {**self.known, tile: place}
        return self._replace(known=known, touched={**self.touched, tile: self.round})

    def _with(self, player: Player) -> "View":
        return self._replace(players=with_player(self.players, player))


def is_calling(player: Player) -> bool:
    """For help: on falling into a pit, and then seldom."""
    return player.status is Status.PIT and player.waits % _ROUNDS_BETWEEN_CALLS == 0


def team_view(happened: Iterable[Event]) -> View:
    """What the team knows after all the events of a game so far."""
    first, *rest = told_to_team(happened)
    assert isinstance(first, events.Gathered), "every game opens with the party gathering"
    view = View(
        first.players,
        first.start.tile,
        first.hp,
        first.overtime_at,
        first.ends_at,
        known={},
        touched={},
        holes={},
        hearing=first.hearing,
        open_dice=first.open_dice,
        may_stay=first.may_stay,
        lamp=first.lamp,
        look_radius=first.look_radius,
        gems_in_all=first.gems,
        temper=first.temper,
        clues=(SetOut(),),
    )._learning(first.start)
    for event in rest:
        view = view.after(event)
    return view
