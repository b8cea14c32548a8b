"""The computer as Dungeon Master: the one player that sees the board. It picks among the legal ends."""

from collections.abc import Iterator, Sequence
from random import Random

from cavegame.options import Temper
from cavegame.rules import events, hearing, stalking
from cavegame.rules.cave import within
from cavegame.rules.events import Event
from cavegame.rules.moves import Prowl
from cavegame.rules.sounds import EARSHOT
from cavegame.rules.state import State
from engine.core.chance import FACES, chance
from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.paths import distances

HOME_GROUND = 6  # Steps from the lair.


def monster_move(match: Match[State, Event], temper: Temper) -> Prowl:
    """Where the monster ends the move that it has just rolled. The same position gives the same answer."""
    state = match.state
    rng = chance(match.setup.seed, f"monster {state.round}")
    ends = sorted(state.monster_walks)
    if temper in stalking.RULES:
        ends = _stalking(match, ends, temper)
    elif temper is Temper.RUTHLESS:
        ends = _deadliest(state, ends)
    elif temper is Temper.HUNTING and state.hearing:
        ends = _following_noise(state, ends)
    elif temper is Temper.HUNTING and (sounds := _heard(match)):
        ends = _nearest(state, ends, [_pick(sounds, rng)])
    return Prowl(_pick(ends, rng))


def _stalking(match: Match[State, Event], ends: list[Tile], temper: Temper) -> list[Tile]:
    """Just as `rules/stalking.py` tells it."""
    state = match.state
    loud = {noise.color for noise in state.noises}
    exposed = [player for player in state.in_cave if player.at != state.cave.jail]
    prey = [player.at for player in exposed if stalking.is_prey(temper, player, player.color in loud)]
    emptied = [event.tile for event in _this_round(match) if isinstance(event, events.TookGem)]
    clear = [end for end in ends if all(end != player.at for player in exposed)] or ends
    if state.lamp and state.round == 1:  # Nobody has heard it yet, so nobody could have dodged.
        ends = clear
    if reached := [end for end in ends if end in (prey or (*state.gems, *emptied))]:
        return reached
    ends = clear
    ends = [end for end in ends if end not in state.cave.exits] or ends  # Luck alone would lose the cave.
    if not prey:
        return _farthest(state, ends, [player.at for player in state.in_cave])
    cuts_off = any(player.color in loud and player.at in prey for player in exposed)
    return (_nearest if cuts_off else _farthest)(state, _nearest(state, ends, prey), list(state.cave.exits))


def _following_noise(state: State, ends: list[Tile]) -> list[Tile]:
    """Towards the nearest player's last noise. In silence it loses interest, and keeps to its own ground."""
    if last := {noise.color: noise.tile for noise in hearing.heard_by_monster(state)}:
        ends = _nearest(state, ends, _nearest(state, list(last.values()), [state.monster]))
        loud = [player.at for player in state.in_cave if player.color in last]
        # Where its die is seen beforehand, it does not leave a choice between equal ends to luck.
        return _nearest(state, ends, loud) if state.open_dice else ends
    home = within(HOME_GROUND, state.cave.lair, state.cave.monster_steps)
    return [end for end in ends if end in home] or _nearest(state, ends, [state.cave.lair])


def _pick(tiles: Sequence[Tile], rng: Random) -> Tile:
    return tiles[int(rng.random() * len(tiles))]


def _nearest(state: State, ends: list[Tile], targets: list[Tile]) -> list[Tile]:
    away = distances(targets, state.cave.monster_steps)
    least = min((away[end] for end in ends if end in away), default=None)
    return [end for end in ends if away.get(end) == least]


def _farthest(state: State, ends: list[Tile], targets: list[Tile]) -> list[Tile]:
    away = distances(targets, state.cave.monster_steps)
    most = max((away[end] for end in ends if end in away), default=None)
    return [end for end in ends if away.get(end) == most]


def _heard(match: Match[State, Event]) -> list[Tile]:
    """Without hearing every feel counts: the nearest player's, or else those that fired a trap."""
    state = match.state
    felt = [event for event in _this_round(match) if isinstance(event, events.Felt)]
    away = within(EARSHOT, state.monster, state.cave.monster_steps)
    near = [event for event in felt if event.place.tile in away]
    if near:
        loudest = min(near, key=lambda event: away[event.place.tile]).color
        return [event.place.tile for event in near if event.color == loudest]
    return [event.place.tile for event in felt if event.place.kind.is_trap and not event.disarmed]


def _this_round(match: Match[State, Event]) -> Iterator[Event]:
    for step in reversed(match.steps):
        if step.state.round < match.state.round:
            return
        yield from step.events


def _deadliest(state: State, ends: list[Tile]) -> list[Tile]:
    prey = [player.at for player in state.in_cave if player.at != state.cave.jail]
    if most := max(prey.count(end) for end in ends):
        return [end for end in ends if prey.count(end) == most]

    def deadly_rolls(end: Tile) -> int:
        return sum(not state.cave.monster_walks(end, pips).keys().isdisjoint(prey) for pips in FACES)

    threat = {end: deadly_rolls(end) for end in ends}
    best = max(threat.values())
    return _nearest(state, [end for end in ends if threat[end] == best], prey)
