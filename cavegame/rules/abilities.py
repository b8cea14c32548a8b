"""The seven abilities: when each may be used, and what it does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cavegame.rules import events, sentences
from cavegame.rules.events import Cause
from cavegame.rules.moves import Use
from cavegame.rules.party import Ability, Player, abilities_of
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.rules.tiles import Place
from cavegame.rules.transition import Transition
from engine.core.grid import WALL, Tile
from engine.core.words import tr


def legal_uses(state: State) -> Iterator[Use]:
    for player in state.in_cave:
        for ability in abilities_of(player, state.players):
            if not obstacle(state, player, ability):
                yield from (Use(player.color, ability, target) for target in _targets(state, player, ability))


def obstacle(state: State, player: Player, ability: Ability) -> str:
    """Why this player cannot use this ability now, or nothing. It rests only on what the team knows."""
    if state.phase is Phase.ORDER:
        return sentences.TOO_EARLY()
    if state.phase is Phase.DEAL:
        return sentences.DICE_FIRST()
    if not player.in_cave:
        return sentences.NOT_IN_CAVE(name=player.label)
    if ability not in abilities_of(player, state.players):
        if player.ability is Ability.MIRROR:
            return sentences.MIRROR_MUST_NAME()
        return tr("{name} does not have that ability.", name=player.label)
    if not player.uses:
        return sentences.NO_USES(name=player.label)
    if ability is Ability.FLASHBANG and state.flash_bang:
        return sentences.FLASH_BANG_WAITS()
    if ability is Ability.BEARTRAP and state.bear_trap:
        return sentences.BEAR_TRAP_WAITS()
    if ability is Ability.SHOES and any(each.extra_roll for each in state.in_cave):
        return sentences.EXTRA_ROLL_UNUSED()
    if not _targets(state, player, ability):
        return sentences.NOBODY_TO_SWAP()
    return ""


def why_not(state: State, use: Use) -> str:
    """Why this use is not legal, or nothing."""
    if all(player.color != use.color for player in state.players):
        return tr("Nobody is playing {color}.", color=use.color)
    player = state.player(use.color)
    if reason := obstacle(state, player, use.ability):
        return reason
    if use.target in _targets(state, player, use.ability):
        return ""
    if use.ability is Ability.TOOLKIT:
        return tr("The Tool Kit works on a path tile next to its user.")
    return tr("The Teleporter needs a teammate who is in the cave and on another tile.")


def _targets(state: State, player: Player, ability: Ability) -> Sequence[Tile | str | None]:
    if ability is Ability.TOOLKIT:
        return state.cave.open_sides(player.at)
    if ability is Ability.TELEPORTER:
        return [teammate.color for teammate in state.in_cave if teammate.at != player.at]
    return [None]


def use(transition: Transition, move: Use) -> None:
    user = transition.state.player(move.color)
    transition.set_player(replace(user, uses=user.uses - 1))
    transition.tell(events.Used(move.color, move.ability, move.target))
    match move.ability, move.target:
        case Ability.CLAIRVOYANT, _ if transition.state.open_dice:
            transition.tell(_look(transition.state, move.color))
        case Ability.TOOLKIT, Tile() as tile:
            _disarm(transition, tile)
        case Ability.TELEPORTER, str(teammate):
            _swap(transition, transition.state.player(move.color), transition.state.player(teammate))
        case Ability.FLASHBANG, _:
            transition.state = transition.state._replace(flash_bang=True)
            transition.warn_of_threat()
        case Ability.BEARTRAP, _ if transition.state.turn is None:
            transition.spring_bear_trap()
        case Ability.BEARTRAP, _:
            transition.state = transition.state._replace(bear_trap=True)
        case Ability.SHOES, _:
            for player in transition.state.in_cave:
                transition.set_player(replace(player, extra_roll=True))
            if transition.state.phase is Phase.FEEL:
                transition.set_phase(Phase.ROLL)


def _look(state: State, color: str) -> events.Saw:
    cave = state.cave
    seen = (tile for tile in cave.grid if cave.grid[tile] != WALL and state.in_sight(color, tile))
    places = tuple(Place(tile, state.kind(tile), cave.open_sides(tile)) for tile in seen)
    return events.Saw(color, places, state.monster if state.in_sight(color, state.monster) else None)


def _disarm(transition: Transition, tile: Tile) -> None:
    if transition.state.is_armed(tile):
        transition.state = transition.state._replace(disarmed=transition.state.disarmed | {tile})
    for color in transition.stuck_in(tile):
        transition.free(color, Cause.TOOLKIT)
    if transition.state.phase is Phase.HELD and not transition.mover.held:
        transition.await_die()


def _swap(transition: Transition, one: Player, other: Player) -> None:
    for player, place in ((one, other), (other, one)):
        transition.put(player.color, place.at, Cause.SWAP, place.status, place.waits)
    turn = transition.state.turn
    if turn is None or turn.color not in (one.color, other.color):
        return
    if transition.mover.held:
        transition.end_turn()
    elif turn.rolled:
        transition.displace()
    else:
        transition.await_die()
