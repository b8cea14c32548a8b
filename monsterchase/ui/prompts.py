"""What the play screen says is to be done next. An empty answer leaves the usual words."""

from engine.core.dice import Roll
from engine.core.words import tr
from monsterchase import narration
from monsterchase.rules.state import Phase, State
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.choosing.tile_chooser import TileChooser


def headline(state: State, chooser: TileChooser | None) -> str:
    if chooser and chooser.must_stay:
        return sentences.MUST_STAY()
    if chooser and chooser.is_cornered:
        return sentences.CORNERED()
    if chooser and chooser.is_out_of_time:
        return sentences.OUT_OF_TIME()
    prompt = str(sentences.PROMPTS.get(state.phase, ""))
    return f"{sentences.RUN_EXACTLY(state.roll)} {prompt}" if state.phase is Phase.MOVE else prompt


def reminder(chooser: TileChooser) -> str:
    """A different one each round, so that whoever cannot hover learns each monster's habit too."""
    habits = dict.fromkeys(kind.habit for kind in chooser.state.kinds)
    reminders = (sentences.MONSTERS_GET_THE_REST, *habits)
    return reminders[(chooser.state.round - 1) % len(reminders)]() if chooser.dice else ""


def die_question(state: State) -> str:
    if state.board.shared_dice:
        return sentences.ROLL_NEXT_DIE() if state.dice else sentences.ROLL_FIRST_DIE()
    if state.phase is Phase.MONSTER_ROLL:
        return sentences.ROLL_FOR(name=narration.names_in(state)[state.monsters_moved])
    return ""


def name_of_challenge(session: ChaseSession) -> str:
    if session.notes.daily:
        return tr("Daily puzzle") if session.is_puzzle else sentences.DAILY_LABEL()
    return tr("A friend's dare") if session.notes.from_code and not session.is_puzzle else ""


def cost_of_starting_over(session: ChaseSession) -> str:
    if session.notes.daily and not session.notes.practice:
        return sentences.FIRST_TRY_IS_LOST()
    has_chosen = not all(isinstance(move, Roll) for move in session.match.moves)
    return sentences.MOVES_ARE_LOST() if has_chosen else ""
