"""What a tile or a die offers in this round. Later rounds are the player's to work out."""

from enum import Enum

from engine.core.grid import Tile
from engine.core.moves import Move
from engine.ui import theme
from monsterchase.rules.moves import Dash, Walk
from monsterchase.rules.state import State
from monsterchase.ui.board.stage import LAMPLIGHT


class Offer(Enum):
    """The best first, each with its tag."""

    WINS = ("A win!", LAMPLIGHT)
    LIGHTS = ("A lantern", LAMPLIGHT)
    SAFE = ("Safe", theme.GOOD)
    TOO_LATE = ("Too late", theme.MUTED)
    NOT_SAFE = ("Not safe", theme.DANGER)


GOOD = (Offer.WINS, Offer.LIGHTS, Offer.SAFE)


def of_move(state: State, move: Move, risk: float) -> Offer:
    board = state.board
    tile: Tile | None = move.tile if isinstance(move, Walk | Dash) else None
    if risk:
        return Offer.NOT_SAFE
    if state.exit_open and tile in board.exits:
        return Offer.WINS
    may_dash_out = state.exit_open and tile in board.arrows and tile not in state.used_arrows
    if board.exits and state.round == board.last_round and not may_dash_out:
        return Offer.TOO_LATE
    return Offer.LIGHTS if tile in state.lanterns else Offer.SAFE


def best(state: State, risks: dict[Move, float]) -> Offer:
    offered = {of_move(state, move, risk) for move, risk in risks.items()}
    return next(offer for offer in Offer if offer in offered)
