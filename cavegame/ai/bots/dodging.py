"""How loud to be in a turn, and where to end it. With open dice, that is where the monster's die cannot end."""

from math import inf

from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.bots.errands import Aim, Errand
from cavegame.ai.bots.foraging import PACE, SPARE_ROUNDS
from cavegame.ai.bots.routes import safe_length
from cavegame.options import Temper
from cavegame.rules import events
from cavegame.rules.moves import Feel, Stay, Walk
from cavegame.rules.party import Player
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import Kind
from engine.core.grid import Tile
from engine.core.moves import Move

IN_ITS_WAY = 9  # Steps of detour that it is worth to stand clear.
IN_A_HURRY = 1.5  # The same, in the lamp's last rounds.
LAST_ROUNDS = 6
LOW_DIE = 1  # A held breath costs little with no more feels than this.


def dodge(
    briefing: Briefing, me: Player, errand: Errand, onward: Move | None, ends: list[Tile]
) -> Move | None:
    """`onward` is the errand's next step, and `ends` are where the turn could end now."""
    view = briefing.view
    if briefing.rushes:
        return onward or next(iter(_safe_feels(briefing)), None) or _best_end(briefing, me, errand, ends)
    if _should_hold_breath(briefing, me):
        return Stay()
    is_loud = any(noise.color == me.color for noise in view.noises) if view.temper else bool(view.noises)
    is_shy = view.temper is Temper.SHY
    goes_on = (
        not view.next_feel_is_loud or is_loud or is_shy or _is_worth_a_noise(briefing, me, errand, onward)
    )
    if onward and goes_on:
        return onward
    if all(_is_in_its_way(briefing, end) for end in ends):
        for feel in (each for each in _safe_feels(briefing) if not _is_in_its_way(briefing, each.tile)):
            return feel
    end = _best_end(briefing, me, errand, ends)
    is_leaving = isinstance(end, Walk) and briefing.is_exit(end.tile)
    if is_shy and not is_leaving and not is_loud:  # Any feel will do to scare it.
        return next(iter(_safe_feels(briefing)), end)
    if view.temper and not is_leaving and (is_loud or not view.next_feel_is_loud):  # Another count is free.
        return next((feel for feel in _safe_feels(briefing) if feel.tile not in view.known), end)
    return end


def _safe_feels(briefing: Briefing) -> list[Feel]:
    view = briefing.view
    feels = (move for move in briefing.legal if isinstance(move, Feel))
    known = (feel for feel in feels if feel.tile in view.known or feel.tile in briefing.proofs.safe)
    return [feel for feel in known if not view.known_trap(feel.tile) and feel.tile != view.monster_felt]


def _is_in_its_way(briefing: Briefing, tile: Tile) -> bool:
    """With nothing to go on, it could be anywhere, and one tile is as good as another."""
    view = briefing.view
    if briefing.rushes or not view.open_dice or not (view.heard or _is_pinned(briefing)):
        return False
    # It never enters the jail, but a teammate that hid there from a vague sound would never come out.
    is_hiding = tile in view.known and view.known[tile].kind is Kind.JAIL and not _is_pinned(briefing)
    return is_hiding or tile in briefing.tracks.may_land


def _best_end(briefing: Briefing, me: Player, errand: Errand, ends: list[Tile]) -> Move | None:
    view = briefing.view
    # When the lamp is low, waiting loses the cave more surely than a capture.
    dread = IN_A_HURRY if view.lamp and view.rounds_left <= LAST_ROUNDS and view.hp else IN_ITS_WAY

    def cost(end: Tile) -> float:
        if briefing.is_exit(end) and end != me.at:
            return -inf
        route = errand.route(briefing, me, [end])
        return (route.cost if route else 0) + dread * _is_in_its_way(briefing, end)

    if not ends:
        return None
    end = min(ends, key=cost)
    return Stay() if end == me.at else Walk(end)


def _should_hold_breath(briefing: Briefing, me: Player) -> bool:
    """One exact distance tells which half of the tiles it can end on, from then until it catches someone."""
    view, turn = briefing.view, briefing.view.turn
    if not view.may_stay or turn is None or turn.spent or turn.feels > LOW_DIE or _is_pinned(briefing):
        return False
    return _hears_it(briefing, me) and not view.holding_breath


def _is_pinned(briefing: Briefing) -> bool:
    view = briefing.view
    for clue in reversed(view.clues):
        match clue:
            case events.Listened(steps=int()) | events.FeltMonster() | events.Saw(monster=Tile()):
                return True
            case events.Captured():
                break
    return any(place.kind is Kind.LAIR for place in view.known.values())


def _is_worth_a_noise(briefing: Briefing, me: Player, errand: Errand, onward: Move | None) -> bool:
    """When the monster is far off or can be dodged, or the exit is at hand, or the lamp leaves no choice."""
    view, turn = briefing.view, briefing.view.turn
    assert turn, "only the mover makes a noise"
    if view.temper and turn.feels == 1 and isinstance(onward, Feel):
        return briefing.is_exit(onward.tile) or onward.tile not in briefing.tracks.reach
    steps = safe_length(view, me.at, view.exits) if errand.aim is Aim.LEAVE else 0
    if not view.open_dice:
        return not _hears_it(briefing, me) or 0 < steps <= turn.spent + turn.feels
    if _is_pinned(briefing) or not view.monster_seems_near:
        return True
    return view.lamp > 0 and steps >= PACE * (view.rounds_left - SPARE_ROUNDS)


def _hears_it(briefing: Briefing, me: Player) -> bool:
    return any(each.color == me.color and each.sound is not Sound.SILENCE for each in briefing.view.heard)
