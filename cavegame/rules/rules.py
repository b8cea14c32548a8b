"""The rules of the Cave Game: a position and a move give the next position and what happened."""

from collections.abc import Sequence

from cavegame.options import TOKENS, CaveOptions
from cavegame.rules import abilities, events, stalking, turns
from cavegame.rules.cave import Cave
from cavegame.rules.events import Cause, Event
from cavegame.rules.moves import KINDS, Climb, Feel, Prowl, Resign, Stay, Take, Time, Use, Wait, Walk
from cavegame.rules.party import Status, carried, seat_players
from cavegame.rules.phases import Ending, Outcome, Phase, Turn
from cavegame.rules.state import State
from cavegame.rules.transition import Transition
from engine.core import moves
from engine.core.dice import ROLLS, Roll
from engine.core.grid import Tile
from engine.core.moves import IllegalMove, Move
from engine.core.rules import Setup
from engine.core.words import Message, tr, tr_n

Result = tuple[State, list[Event]]
_ROLLERS = {
    Phase.ORDER: turns.roll_for_order,
    Phase.DEAL: turns.deal,
    Phase.ROLL: turns.roll,
    Phase.MONSTER_ROLL: turns.roll_for_monster,
}


def opening(setup: Setup) -> Result:
    cave, house = Cave(setup.level.grid), setup.level.rules
    players, options = seat_players(setup, cave.start), CaveOptions.parse(setup)
    state = State(
        cave=cave,
        players=players,
        hp=carried(setup.options, TOKENS, len(players) - 1 + house["extra_hp"]),
        monster=cave.lair,
        overtime_at=house["minutes"] * 60,
        ends_at=(house["minutes"] + house["overtime_minutes"]) * 60,
        forgiving=options.forgiving,
        hearing=options.hearing,
        capture_hurts=bool(house.get("capture_hurts")),
        open_dice=bool(house["open_dice"]),
        may_stay=bool(house["may_stay"]),
        lamp=house["rounds"],
        counted=bool(house["counted_draughts"]),
        look_radius=house["look_radius"],
        gems=frozenset(cave.gems),
        places=(tuple(player.color for player in players),),
    )
    is_told = options.temper in stalking.RULES and not options.mode.has_human_dm
    transition = Transition(state)
    transition.tell(
        events.Gathered(
            players=players,
            hp=state.hp,
            start=state.place(cave.start),
            overtime_at=state.overtime_at,
            ends_at=state.ends_at,
            hearing=state.hearing,
            open_dice=state.open_dice,
            may_stay=state.may_stay,
            lamp=state.lamp,
            look_radius=state.look_radius,
            gems=len(state.gems),
            temper=options.temper if is_told else None,
        )
    )
    if len(players) == 1:
        turns.turn_board(transition)
    return transition.state, transition.events


def parse_move(text: str) -> Move:
    return moves.parse_move(text, KINDS)


def is_over(state: State) -> bool:
    return state.phase is Phase.OVER


def die_due(state: State) -> str | None:
    return f"die {state.dice_rolled}" if state.phase in _ROLLERS else None


def legal_moves(state: State) -> Sequence[Move]:
    return [] if is_over(state) else [*turn_moves(state), *abilities.legal_uses(state)]


def turn_moves(state: State) -> Sequence[Move]:
    """The legal moves of whoever's turn it is, abilities aside."""
    turn = state.turn
    if die_due(state):
        return ROLLS
    if state.phase is Phase.MONSTER_MOVE:
        return [Prowl(end) for end in sorted(state.monster_walks)]
    if turn is None:
        return []
    if state.phase is Phase.TAKE:
        return [Take(number) for number in range(1, len(state.dice) + 1)]
    if state.phase is Phase.HELD:
        return [Wait(), Climb()] if state.player(turn.color).may_climb else [Wait()]
    choices: list[Move] = [*map(Feel, turns.in_reach(state, turn)), *map(Walk, turn.felt)]
    return [*choices, Stay()] if turn.displaced or state.may_stay else choices


def _is_turn_move(state: State, move: Move) -> bool:
    """Most of a long record is feels and walks, so those are checked without listing every move."""
    if state.phase is Phase.FEEL and state.turn and isinstance(move, Feel | Walk):
        return move.tile in (turns.in_reach(state, state.turn) if isinstance(move, Feel) else state.turn.felt)
    return move in turn_moves(state)


def apply(state: State, move: Move) -> Result:
    if reason := why_not(state, move):
        raise IllegalMove(reason)
    transition = Transition(state)
    match move:
        case Roll(pips):
            transition.state = transition.state._replace(dice_rolled=state.dice_rolled + 1)
            _ROLLERS[state.phase](transition, pips)
        case Take(number):
            turns.take(transition, number - 1)
        case Feel(tile):
            turns.feel(transition, tile)
        case Walk(tile):
            turns.walk(transition, tile)
        case Stay():
            turns.stay(transition)
        case Wait():
            turns.wait(transition)
        case Climb():
            turns.climb(transition)
        case Prowl(tile):
            turns.prowl(transition, tile)
        case Use():
            abilities.use(transition, move)
        case Time(seconds) if not state.lamp:
            _set_clock(transition, seconds)
        case Resign():
            transition.put_everyone_out(Cause.RESIGNED)
    if transition.state.players is not state.players and (won := transition.won) is not None:
        ending = _ending(transition.events)
        # Nobody wins by leaving a living friend behind. Only the sheet's clock lets the escapes decide.
        deserted = ending is Ending.RESIGNED or (ending is Ending.TIME and state.lamp > 0)
        outcome = Outcome(won and not deserted, ending)
        transition.state = transition.state._replace(phase=Phase.OVER, turn=None, dice=(), outcome=outcome)
        transition.tell(events.Ended(outcome))
    return transition.state, transition.events


def _set_clock(transition: Transition, seconds: int) -> None:
    was_overtime = transition.state.overtime
    transition.state = transition.state._replace(clock=seconds)
    transition.tell(events.ClockSet(seconds))
    if seconds >= transition.state.ends_at:
        transition.put_everyone_out(Cause.TIME)
    elif transition.state.overtime and not was_overtime:
        transition.tell(events.OvertimeBegan())


def _ending(happened: list[Event]) -> Ending:
    for event in happened:
        match event:
            case events.WentOut(cause=Cause.TIME):
                return Ending.TIME
            case events.WentOut(cause=Cause.RESIGNED):
                return Ending.RESIGNED
            case events.Escaped():
                return Ending.ESCAPED
    return Ending.FELL


_WAITING_FOR = {
    Phase.ORDER: Message("Roll for the order of play first."),
    Phase.DEAL: Message("Roll this round's dice first."),
    Phase.TAKE: Message("Take one of the dice that are left."),
    Phase.ROLL: Message("Roll the die first."),
    Phase.FEEL: Message("Feel a tile, or move to one that was felt this turn."),
    Phase.HELD: Message("This player is held and must wait."),
    Phase.MONSTER_ROLL: Message("The monster must roll first."),
    Phase.MONSTER_MOVE: Message("The monster must move first."),
}


def why_not(state: State, move: Move) -> str:
    """Why this move is not legal, or nothing."""
    if is_over(state):
        return tr("The game is over.")
    if isinstance(move, Use):
        return abilities.why_not(state, move)
    if isinstance(move, Time | Resign) and state.phase is not Phase.ORDER:
        if isinstance(move, Time) and move.number < state.clock:
            return tr("The clock never runs backward, and it stands at {seconds}.", seconds=state.clock)
        return ""
    if _is_turn_move(state, move):
        return ""
    turn = state.turn
    match state.phase, move:
        case Phase.FEEL, Feel(tile) if turn:
            return _why_not_feel(turn, tile)
        case Phase.FEEL, Walk():
            return tr("A piece can only move to a tile that was felt this turn.")
        case Phase.FEEL, Stay():
            return tr("Staying put is not allowed. Feel a tile and move there.")
        case Phase.HELD, Climb() if turn and state.player(turn.color).status is Status.PIT:
            return tr("Climbing out takes three waits in the pit first.")
        case Phase.MONSTER_MOVE, Prowl():
            return tr_n(
                "No walk of exactly {count} step takes the monster there.",
                "No walk of exactly {count} steps takes the monster there.",
                state.monster_steps,
            )
    return _WAITING_FOR[state.phase]()


def _why_not_feel(turn: Turn, tile: Tile) -> str:
    if not turn.feels and turn.felt:
        return tr("No feels are left. Move to a tile that was felt this turn.")
    if not turn.feels:
        return tr("No feels are left. Stay.")
    if tile in turn.felt:
        return tr("That tile was already felt this turn.")
    return tr("Feel a path tile next to the piece or next to a tile felt this turn.")


def whose_turn(state: State) -> str | None:
    """A colour, "monster", or None during a deal and once the game is over."""
    if state.phase is Phase.ORDER:
        return turns.highest_tie(state)[len(state.order_rolls)]
    if state.phase in (Phase.DEAL, Phase.OVER):
        return None
    return state.turn.color if state.turn else "monster"


def position(state: State) -> dict[str, object]:
    outcome = state.outcome
    return {
        "phase": state.phase.value,
        "turn": whose_turn(state),
        "round": state.round,
        "hp": state.hp,
        "overtime": state.overtime,
        "monster": str(state.monster),
        "players": [
            {
                "color": player.color,
                "at": str(player.at) if player.in_cave else None,
                "status": player.status.value,
                "uses": player.uses,
                "gems": player.gems,
            }
            for player in state.players
        ],
        "result": None if outcome is None else "won" if outcome.won else "lost",
        "gems": [str(tile) for tile in sorted(state.gems)],
        **({"dice": list(state.dice)} if state.open_dice else {}),
    }
