"""The seven abilities: when each may be used, and what it does."""

from collections.abc import Iterator, Sequence

from cavegame import events
from cavegame.events import Cause
from cavegame.moves import Use
from cavegame.party import Ability, Player
from cavegame.state import Phase, State
from cavegame.table import Table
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


def use(table: Table, move: Use) -> None:
    table.change_player(move.color, uses=table.state.player(move.color).uses - 1)
    table.tell(events.Used(move.color, move.ability, move.target))
    match move.ability, move.target:
        case Ability.TOOLKIT, Tile() as tile:
            _disarm(table, tile)
        case Ability.TELEPORTER, str(teammate):
            _swap(table, table.state.player(move.color), table.state.player(teammate))
        case Ability.FLASHBANG, _:
            table.change(flash_bang=True)
            table.warn_of_threat()
        case Ability.BEARTRAP, _ if table.state.turn is None:
            table.spring_bear_trap()
        case Ability.BEARTRAP, _:
            table.change(bear_trap=True)
        case Ability.SHOES, _:
            for player in table.state.in_cave:
                table.change_player(player.color, extra_roll=True)
            if table.state.phase is Phase.FEEL:
                table.change(phase=Phase.ROLL)


def _disarm(table: Table, tile: Tile) -> None:
    if table.state.is_armed(tile):
        table.change(disarmed=table.state.disarmed | {tile})
    for color in table.stuck_in(tile):
        table.free(color, Cause.TOOLKIT)
    if table.state.phase is Phase.HELD and not table.mover.held:
        table.change(phase=Phase.ROLL)


def _swap(table: Table, one: Player, other: Player) -> None:
    for player, place in ((one, other), (other, one)):
        table.put(player.color, place.at, Cause.SWAP, place.status, place.waits)
    turn = table.state.turn
    if turn is None or turn.color not in (one.color, other.color):
        return
    if table.mover.held:
        table.end_turn()
    elif turn.rolled:
        table.displace()
    else:
        table.change(phase=Phase.ROLL)
