"""The seven abilities: when each may be used, and what it does."""

from collections.abc import Iterator, Sequence

from cavegame.rules import events
from cavegame.rules.events import Cause
from cavegame.rules.moves import Use
from cavegame.rules.party import Ability, Player
from cavegame.rules.state import Phase, State
from cavegame.rules.transition import Transition
from engine.core.grid import Tile


def powers(player: Player, party: Sequence[Player]) -> list[Ability]:
    """What one of this player's uses can do."""
    if player.ability is Ability.MIRROR:
        return [teammate.ability for teammate in party if teammate.color != player.color]
    return [player.ability]


def legal_uses(state: State) -> Iterator[Use]:
    for player in state.in_cave:
        for ability in powers(player, state.players):
            if not obstacle(state, player, ability):
                yield from (Use(player.color, ability, target) for target in _targets(state, player, ability))


def obstacle(state: State, player: Player, ability: Ability) -> str:
    """Why this player cannot use this ability now, or nothing. It rests only on what the team knows."""
    name = player.color.capitalize()
    if state.phase is Phase.ORDER:
        return "Abilities must wait until the order is settled."
    if not player.in_cave:
        return f"{name} is no longer in the cave."
    if ability not in powers(player, state.players):
        mirror = player.ability is Ability.MIRROR
        return "The Mirror must name a teammate's ability." if mirror else f"{name} has no {ability.label}."
    if not player.uses:
        return f"{name} has no uses left."
    if {Ability.FLASHBANG: state.flash_bang, Ability.BEARTRAP: state.bear_trap}.get(ability):
        return f"A {ability.label} is already waiting for the monster."
    if ability is Ability.SHOES and any(each.extra_roll for each in state.in_cave):
        return "Someone still has an extra roll to use."
    if not _targets(state, player, ability):
        return "No teammate is on another tile to swap with."
    return ""


def why_not(state: State, use: Use) -> str:
    """Why this use is not legal, or nothing."""
    if all(player.color != use.color for player in state.players):
        return f"Nobody is playing {use.color}."
    player = state.player(use.color)
    if reason := obstacle(state, player, use.ability):
        return reason
    if use.target in _targets(state, player, use.ability):
        return ""
    if use.ability is Ability.TOOLKIT:
        return "The Tool Kit works on a path tile next to its user."
    return "The Teleporter needs a teammate who is in the cave and on another tile."


def _targets(state: State, player: Player, ability: Ability) -> Sequence[Tile | str | None]:
    if ability is Ability.TOOLKIT:
        return state.cave.open_sides(player.at)
    if ability is Ability.TELEPORTER:
        return [teammate.color for teammate in state.in_cave if teammate.at != player.at]
    return [None]


def use(transition: Transition, move: Use) -> None:
    transition.change_player(move.color, uses=transition.state.player(move.color).uses - 1)
    transition.tell(events.Used(move.color, move.ability, move.target))
    match move.ability, move.target:
        case Ability.TOOLKIT, Tile() as tile:
            _disarm(transition, tile)
        case Ability.TELEPORTER, str(teammate):
            _swap(transition, transition.state.player(move.color), transition.state.player(teammate))
        case Ability.FLASHBANG, _:
            transition.change(flash_bang=True)
            transition.warn_of_threat()
        case Ability.BEARTRAP, _ if transition.state.turn is None:
            transition.spring_bear_trap()
        case Ability.BEARTRAP, _:
            transition.change(bear_trap=True)
        case Ability.SHOES, _:
            for player in transition.state.in_cave:
                transition.change_player(player.color, extra_roll=True)
            if transition.state.phase is Phase.FEEL:
                transition.change(phase=Phase.ROLL)


def _disarm(transition: Transition, tile: Tile) -> None:
    if transition.state.is_armed(tile):
        transition.change(disarmed=transition.state.disarmed | {tile})
    for color in transition.stuck_in(tile):
        transition.free(color, Cause.TOOLKIT)
    if transition.state.phase is Phase.HELD and not transition.mover.held:
        transition.change(phase=Phase.ROLL)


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
        transition.change(phase=Phase.ROLL)
