"""When an ability is worth one of its few uses. Disarming a trap in the way is part of a route instead."""

from cavegame.ai.bots import sentences
from cavegame.ai.bots.briefing import Briefing, Decision
from cavegame.ai.bots.errands import Aim, rescuer
from cavegame.ai.bots.routes import Route, is_harmful
from cavegame.rules.events import Saw
from cavegame.rules.moves import Use, Walk
from cavegame.rules.party import Ability, Player, Status, halved
from cavegame.rules.phases import Turn
from cavegame.rules.tiles import Kind
from cavegame.team.tracking import track
from cavegame.team.view import View
from engine.core.grid import Tile

ROUNDS_BETWEEN_LOOKS = 3  # Times the looks taken so far, so that some are left for a large cave.
ROUNDS_BETWEEN_SHORT_LOOKS = 5
LAMP_IS_LOW = 5  # Rounds.
LONG_WAY = 12  # Steps: more than three rolls, on average.


def at_any_time(briefing: Briefing) -> Decision | None:
    """The uses that cannot wait for a bot's own turn."""
    view = briefing.view
    pits = [player.at for player in view.in_cave if player.status is Status.PIT]
    for use in briefing.uses(Ability.TOOLKIT):
        if use.target in pits:
            return Decision(use, use.color, sentences.FREEING)
    if view.monster_roll:
        return _fend_off(briefing)
    return _save_the_cornered(briefing, view.turn) if view.turn else None


def in_own_turn(briefing: Briefing, me: Player, turn: Turn, aim: Aim, route: Route) -> Decision | None:
    """The uses that a bot weighs once it has rolled, before it feels anything."""
    if turn.felt or turn.displaced:
        return None
    for use in briefing.uses(Ability.TELEPORTER, me.color):
        if _should_swap(briefing, me, briefing.view.player(str(use.target))):
            return Decision(use, me.color, sentences.SWAPPING)
    for use in briefing.uses(Ability.CLAIRVOYANT, me.color):
        if _should_look(briefing, me, aim):
            return Decision(use, me.color, sentences.LOOKING)
    for use in briefing.uses(Ability.SHOES, me.color):
        # Only on known ground: in the unknown, more feels are just more traps. One use is kept for the end.
        far = LONG_WAY if aim is Aim.EXPLORE else turn.feels + 3
        if route.length >= far and aim is not Aim.WAIT and (aim is not Aim.EXPLORE or me.uses > 1):
            return Decision(use, me.color, sentences.HURRYING)
    return None


def before_feeling(briefing: Briefing, me: Player, tile: Tile) -> Decision | None:
    """The Tool Kit, on a trap that would hurt, and with no token left on any tile that may be one."""
    view, use = briefing.view, Use(me.color, Ability.TOOLKIT, tile)
    if not view.hearing or use not in briefing.legal or tile in view.made_safe:
        return None
    if is_harmful(view, tile):
        return Decision(use, me.color, sentences.DISARMING)
    seen = tile in view.known or any(tile in glimpse.trail for glimpse in briefing.glimpses)
    if briefing.is_a_guess(tile):
        return Decision(use, me.color, sentences.DISARMING)
    return None if view.hp or seen or view.counted else Decision(use, me.color, sentences.PROBING)


def _fend_off(briefing: Briefing) -> Decision | None:
    """The monster has rolled. With open dice it can be dodged, so a use is kept for those with much to lose."""
    view, half = briefing.view, halved(briefing.view.monster_roll)
    at_stake = (player for player in view.in_cave if not view.open_dice or player.gems or view.hp <= 1)
    near = view.monster_seems_near
    if briefing.rushes or not (briefing.warned or (near and briefing.tracks.threatens(at_stake))):
        return None
    for use in briefing.uses(Ability.FLASHBANG):
        if half < view.monster_roll and not (near and track(view, half).threatens(view.in_cave)):
            return Decision(use, use.color, sentences.FLASHING)
    for use in briefing.uses(Ability.BEARTRAP):
        return Decision(use, use.color, sentences.TRAPPING)
    return None


def _save_the_cornered(briefing: Briefing, turn: Turn) -> Decision | None:
    """Someone's only move is into the monster: another roll gives them a way out, and so does a swap."""
    monster = briefing.view.monster_felt
    if monster is None or [move for move in briefing.legal if not isinstance(move, Use)] != [Walk(monster)]:
        return None
    mover = briefing.view.player(turn.color)
    if not turn.feels and len(briefing.view.known[mover.at].open_sides) > 1:
        for use in briefing.uses(Ability.SHOES):
            return Decision(use, use.color, sentences.HURRYING)
    for use in briefing.uses(Ability.TELEPORTER):
        pair = [briefing.view.player(color) for color in (use.color, str(use.target))]
        if mover in pair and all(each.color in briefing.bots and not each.held for each in pair):
            return Decision(use, use.color, sentences.SWAPPING)
    return None


def _should_look(briefing: Briefing, me: Player, aim: Aim) -> bool:
    """At the edge of the known, with a choice to make, once the last look has been used up."""
    view = briefing.view
    if me.ability is Ability.MIRROR and me.uses == 1:
        return False
    if view.look_radius:
        return _should_look_around(briefing, me, aim)
    if aim is not Aim.EXPLORE or (view.open_dice and _seen(view)):
        return False
    if briefing.glimpses:
        last = briefing.glimpses[-1]
        too_soon = view.round < last.round + ROUNDS_BETWEEN_LOOKS * len(briefing.glimpses)
        if too_soon or any(tile not in view.known for tile in last.trail):
            return False
    unfelt = {side for place in view.known.values() for side in place.open_sides} - view.known.keys()
    at_the_edge = not unfelt.isdisjoint(view.known[me.at].open_sides)
    return at_the_edge and (not briefing.glimpses or len(unfelt) > 1)


def _seen(view: View) -> set[Tile]:
    return {place.tile for clue in view.clues if isinstance(clue, Saw) for place in clue.places}


def _should_look_around(briefing: Briefing, me: Player, aim: Aim) -> bool:
    """A short look is kept for when the counts give out, or the lamp is low and the exit still not found."""
    view = briefing.view
    is_late = view.lamp > 0 and view.rounds_left <= LAMP_IS_LOW
    is_stuck = aim is Aim.EXPLORE and (view.counted or view.round % ROUNDS_BETWEEN_SHORT_LOOKS == 0)
    is_new = me.at not in _seen(view) if view.open_dice else not briefing.glimpses and me.uses > 1
    return not view.exits and is_new and (is_late or is_stuck)


def _should_swap(briefing: Briefing, me: Player, other: Player) -> bool:
    """To take a human's place in a far-off pit, if that puts them somewhere better."""
    view = briefing.view
    if other.color in briefing.bots or view.known_trap(me.at) or view.known[me.at].kind is Kind.JAIL:
        return False
    return other.status is Status.PIT and rescuer(briefing, other)[1] >= LONG_WAY
