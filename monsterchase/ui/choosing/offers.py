"""What a tile or a die offers in this round. Later rounds are the player's to work out, but for a dead end."""

from enum import Enum

from engine.core.moves import Move
from engine.core.words import Message
from engine.ui import theme
from monsterchase.ai import odds
from monsterchase.rules.moves import Dash, Walk
from monsterchase.rules.state import State
from monsterchase.ui.board.dice_row import Tag
from monsterchase.ui.board.stage import LAMPLIGHT


class Offer(Enum):
    """The best first, each with its tag."""

    WINS = Tag(Message("A win!"), Message("If taken: a win!"), LAMPLIGHT)
    LIGHTS = Tag(Message("A lantern"), Message("If taken: a lantern"), LAMPLIGHT)
    SAFE = Tag(Message("Safe"), Message("If taken: safe"), theme.GOOD)
    DEAD_END = Tag(Message("A dead end"), Message("If taken: a dead end"), theme.AMBER)
    TOO_LATE = Tag(Message("Too late"), Message("If taken: too late"), theme.MUTED)
    NOT_SAFE = Tag(Message("Not safe"), Message("If taken: not safe"), theme.DANGER)


GOOD = (Offer.WINS, Offer.LIGHTS, Offer.SAFE)


def of_moves(state: State, risks: dict[Move, float]) -> dict[Move, Offer]:
    offered = {move: _of_move(state, move, risk) for move, risk in risks.items()}
    return offered | dict.fromkeys(odds.dead_ends(state), Offer.DEAD_END)


def _of_move(state: State, move: Move, risk: float) -> Offer:
    board = state.board
    tile = move.tile if isinstance(move, Walk | Dash) else None
    if risk:
        return Offer.NOT_SAFE
    if state.exit_open and tile in board.exits:
        return Offer.WINS
    may_dash_out = state.exit_open and tile in board.arrows and tile not in state.used_arrows
    if board.exits and state.round == board.last_round and not may_dash_out:
        return Offer.TOO_LATE
    return Offer.LIGHTS if tile in state.lanterns else Offer.SAFE


def best(state: State, risks: dict[Move, float]) -> Offer:
    """A dead end is dear to find, so it asks only until one move is none."""
    offered = {move: _of_move(state, move, risk) for move, risk in risks.items()}
    for good in GOOD:
        if any(offer is good and not odds.dead_ends(state, [move]) for move, offer in offered.items()):
            return good
    if any(offer in GOOD for offer in offered.values()):
        return Offer.DEAD_END
    return Offer.TOO_LATE if Offer.TOO_LATE in offered.values() else Offer.NOT_SAFE
