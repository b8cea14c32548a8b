"""What a tile or a die offers in this round. Later rounds are the player's to work out, but for a dead end."""

from enum import Enum

from engine.core.moves import Move
from engine.core.words import Message
from engine.ui import theme
from monsterchase.ai import odds
from monsterchase.rules import rounds, rules
from monsterchase.rules.moves import Stay
from monsterchase.rules.state import Phase, State
from monsterchase.ui.board.dice_row import Tag
from monsterchase.ui.board.looks import LAMPLIGHT

TICK, CROSS, TRIANGLE = "M12 54L40 80L88 22", "M16 16L84 84M84 16L16 84", "M50 14L90 86H10Z"
_HOURGLASS = "M22 12H78L22 88H78Z"


class Offer(Enum):
    """The best first, each with its tag."""

    WINS = Tag(Message("A win!"), LAMPLIGHT, "ui/star")
    LIGHTS = Tag(Message("A lantern"), LAMPLIGHT, "monsterchase/lantern-lit")
    SAFE = Tag(Message("Safe"), theme.GOOD, TICK)
    DEAD_END = Tag(Message("A dead end"), theme.AMBER, TRIANGLE)
    TOO_LATE = Tag(Message("Too late"), theme.MUTED, _HOURGLASS)
    NOT_SAFE = Tag(Message("Not safe"), theme.DANGER, CROSS)


GOOD = (Offer.WINS, Offer.LIGHTS, Offer.SAFE)


def tag(offer: Offer, names_goals: bool) -> Tag:
    """After the first levels, finding the die that gets somewhere is left to the player."""
    shown: Tag = (offer if names_goals or offer not in GOOD else Offer.SAFE).value
    return shown


def of_moves(state: State, risks: dict[Move, float]) -> dict[Move, Offer]:
    offered = {move: _of_move(state, move, risk) for move, risk in risks.items()}
    return offered | dict.fromkeys(odds.dead_ends(state), Offer.DEAD_END)


def _of_move(state: State, move: Move, risk: float) -> Offer:
    if risk:
        return Offer.NOT_SAFE
    board, ending = state.board, odds.ending_with(state, move)
    if not isinstance(move, Stay) and rounds.open_exits(board, ending) >> ending.player & 1:
        return Offer.WINS
    if board.can_sink and rounds.all_sunk(board, rounds.move_monsters(ending, state.dealt or ()).after):
        return Offer.WINS
    if board.exits and state.round == board.last_round and not _may_yet_win(state, move):
        return Offer.TOO_LATE
    return Offer.SAFE if ending.lanterns == state.position.lanterns else Offer.LIGHTS


def _may_yet_win(state: State, move: Move) -> bool:
    """In the last round: by dashing on, or by what the monsters have yet to roll."""
    after, _ = rules.apply(state, move)
    if after.phase is Phase.DASH:
        return any(_of_move(after, then, 0) is not Offer.TOO_LATE for then in rules.legal_moves(after))
    return after.phase is Phase.MONSTER_ROLL and 0 < len(after.monsters) <= len(after.bogs)


def best(state: State, risks: dict[Move, float]) -> Offer:
    """A dead end is dear to find, so it asks only until one move is none."""
    offered = {move: _of_move(state, move, risk) for move, risk in risks.items()}
    for good in GOOD:
        if any(offer is good and not odds.dead_ends(state, [move]) for move, offer in offered.items()):
            return good
    if any(offer in GOOD for offer in offered.values()):
        return Offer.DEAD_END
    return Offer.TOO_LATE if Offer.TOO_LATE in offered.values() else Offer.NOT_SAFE
