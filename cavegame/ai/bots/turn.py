"""A teammate's own turn, one move at a time. No plan is kept: each move is worked out afresh."""

from math import inf

from cavegame.ai.bots import abilities, sentences
from cavegame.ai.bots.briefing import Briefing, Decision
from cavegame.ai.bots.dodging import dodge
from cavegame.ai.bots.errands import Aim, Errand, choose_errand, rescuer
from cavegame.ai.bots.routes import Route, is_harmful, safe_length, trap_on
from cavegame.rules.moves import Climb, Feel, Take, Use, Wait, Walk
from cavegame.rules.party import Ability, Player, Status
from cavegame.rules.phases import Turn
from cavegame.rules.tiles import NOWHERE, Kind
from cavegame.team.view import is_calling
from engine.core.grid import Tile
from engine.core.moves import Move
from engine.core.words import Message

PATIENCE = 6  # Waits in a pit, when no bot knows a way there but someone may yet come.


def held_move(briefing: Briefing, me: Player) -> Decision:
    if me.may_climb and _should_climb(briefing, me):
        return Decision(Climb(), me.color, sentences.CLIMBING)
    return Decision(Wait(), me.color, sentences.STUCK if _calls_for_help(briefing, me) else None)


def _calls_for_help(briefing: Briefing, me: Player) -> bool:
    """At once if anyone could come, and again now and then for as long as no bot is on its way."""
    if me.status is not Status.PIT or all(player.status is Status.PIT for player in briefing.view.in_cave):
        return False
    return not me.waits or (is_calling(me) and rescuer(briefing, me)[0] is None)


def _should_climb(briefing: Briefing, me: Player) -> bool:
    view = briefing.view
    if all(player.status is Status.PIT for player in view.in_cave):
        return True
    if not view.hp:
        return False
    return view.overtime or (me.waits >= PATIENCE and rescuer(briefing, me)[0] is None)


def die_to_take(briefing: Briefing, me: Player) -> Take:
    """The highest, unless someone who has yet to play has farther to go."""
    view = briefing.view
    later = map(view.player, view.order[view.order.index(me.color) + 1 :])
    needier = sum(_need(briefing, each) > _need(briefing, me) for each in later if each.status is Status.FREE)
    return Take(view.dice.index(sorted(view.dice, reverse=True)[needier]) + 1)


def _need(briefing: Briefing, player: Player) -> float:
    if player.at == NOWHERE:
        return -inf
    exits = briefing.view.exits
    return safe_length(briefing.view, player.at, exits) if exits else -player.at.steps_to(briefing.view.start)


def free_move(briefing: Briefing, me: Player, turn: Turn) -> Decision:
    view = briefing.view
    # The latest first, so that among equal ways the finger carries on instead of doubling back.
    footholds = [tile for tile in reversed(turn.felt) if tile != view.monster_felt]
    errand, route = choose_errand(briefing, me, [*footholds, me.at])
    if route and (use := abilities.in_own_turn(briefing, me, turn, errand.aim, route)):
        return use
    onward, ends = _along(briefing, me, turn, errand, route), _ends(briefing, me, errand, footholds)
    move = dodge(briefing, me, errand, onward, ends) or _least_bad(briefing)
    must_move_there = turn.feels == 1 and not footholds and not view.can_stay
    if isinstance(move, Feel) and must_move_there and _is_suspect(briefing, move.tile):
        move = _least_bad(briefing)
    if isinstance(move, Feel) and (use := abilities.before_feeling(briefing, me, move.tile)):
        return use
    return Decision(move, me.color, _remark(briefing, me, turn, errand.aim, move))


def _along(briefing: Briefing, me: Player, turn: Turn, errand: Errand, route: Route | None) -> Move | None:
    """The route's next step, if it can be taken in this turn."""
    if route is None or route.first is None:
        return None
    tile = route.first.tile
    if route.first.disarm:
        use = Use(me.color, Ability.TOOLKIT, tile)
        return use if use in briefing.legal else None
    is_only_end = turn.feels == 1 and not turn.felt and not briefing.view.may_stay
    forced_out = is_only_end and briefing.is_exit(tile) and not _leaves(errand)
    if tile == briefing.view.monster_felt or forced_out or Feel(tile) not in briefing.legal:
        return None
    return Feel(tile)


def _leaves(errand: Errand) -> bool:
    return errand.aim in (Aim.LEAVE, Aim.EXPLORE)


def _ends(briefing: Briefing, me: Player, errand: Errand, footholds: list[Tile]) -> list[Tile]:
    ends = [tile for tile in footholds if _leaves(errand) or not briefing.is_exit(tile)]
    return [*ends, me.at] if briefing.view.can_stay else ends


def _is_suspect(briefing: Briefing, tile: Tile) -> bool:
    return briefing.view.monster_seems_near and tile in briefing.tracks.may_be


def _least_bad(briefing: Briefing) -> Move:
    """For when any tile will do. Only a trap that harms is worse than a capture."""
    view = briefing.view

    def dread(move: Feel | Walk) -> tuple[int, int]:
        tile, trap = move.tile, trap_on(view, move.tile)
        if trap and is_harmful(view, tile) and tile != view.monster_felt:
            return 7 if trap.hurts else 6, 0
        if _is_suspect(briefing, tile):
            return 5, -view.touched.get(tile, 0)  # The more lately it was felt, the less likely.
        if trap:
            return 4 if trap.ends_turn else 3, 0
        if briefing.is_a_guess(tile):
            return 6 if tile in briefing.proofs.traps else 4, 1
        return 2 if briefing.is_exit(tile) else 0 if tile in view.known else 1, 0

    return min((move for move in briefing.legal if isinstance(move, Feel | Walk)), key=dread)


def _remark(briefing: Briefing, me: Player, turn: Turn, aim: Aim, move: Move) -> Message | None:
    """Each is tied to the moment that causes it, so that nobody repeats themselves turn after turn."""
    view = briefing.view
    if isinstance(move, Use):
        return sentences.DISARMING
    if isinstance(move, Walk) and briefing.is_exit(move.tile) and move.tile != view.monster_felt:
        return sentences.LEAVING if len(view.in_cave) > 1 else None
    if turn.felt and turn.felt[-1] == view.monster_felt:
        return sentences.MONSTER
    if isinstance(move, Feel) and move.tile != view.monster_felt:
        if is_harmful(view, move.tile):
            return sentences.RISKING
        if (trap := trap_on(view, move.tile)) and trap.sends:
            return sentences.SHORTCUT
    return _progress(briefing, me, turn, aim, move)


def _progress(briefing: Briefing, me: Player, turn: Turn, aim: Aim, move: Move) -> Message | None:
    view = briefing.view
    setting_off = not turn.felt and not turn.displaced
    match aim:
        case Aim.RESCUE if setting_off:
            just_fell = any(player.status is Status.PIT and not player.waits for player in view.in_cave)
            return sentences.COMING if just_fell else None
        case Aim.LEAVE if setting_off:
            just_felt = any(view.touched[tile] == view.round - 1 for tile in view.exits)
            return sentences.HEADING_OUT if just_felt else None
        case Aim.WAIT if isinstance(move, Walk):
            arrives = any(move.tile.steps_to(tile) == 1 and me.at.steps_to(tile) > 2 for tile in view.exits)
            return sentences.WAITING if arrives else None
        case Aim.EXPLORE if turn.felt:
            place = view.known.get(turn.felt[-1])
            ends_here = place is not None and place.kind is Kind.PATH and len(place.open_sides) == 1
            return sentences.DEAD_END if ends_here else None
    return None
