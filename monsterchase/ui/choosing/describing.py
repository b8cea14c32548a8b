"""A choice in words: the die that is held, the tile that is picked, and what they would lead to."""

from collections.abc import Iterator

from engine.core.grid import Tile
from engine.core.words import alternatives, tr
from monsterchase import narration
from monsterchase import sentences as game_sentences
from monsterchase.ai import coach, preview
from monsterchase.rules import rounds, rules
from monsterchase.rules.charms import SNARE
from monsterchase.rules.level_keys import Faces
from monsterchase.rules.moves import Start, Stay
from monsterchase.rules.state import Phase
from monsterchase.rules.tiles import OPEN_GROUND, kind_at
from monsterchase.ui import sentences
from monsterchase.ui.choosing.offers import Offer
from monsterchase.ui.choosing.tile_chooser import TILE_MOVES, TileChooser


def plight(chooser: TileChooser) -> str:
    if chooser.must_stay:
        return sentences.MUST_STAY()
    if chooser.is_cornered:
        return sentences.CORNERED()
    return sentences.OUT_OF_TIME() if chooser.is_out_of_time else ""


def held_die(chooser: TileChooser) -> str:
    """What it wears, or else what its tiles' signs mean."""
    worn = chooser.state.board.charms.get(chooser.state.roll, ())
    if no_bog := _failed_snare(chooser):
        return no_bog
    if len(worn) > 1:  # Its card has their names.
        return " ".join(charm.meaning() for charm in worn)
    if worn:
        return charms(chooser.state.board.charms, chooser.state.roll)
    if chooser.can_sink:
        return sentences.SIGN_SINKS()
    if chooser.has_other_twin:
        return sentences.TWIN_DIFFERS()
    return sentences.TRIANGLE_WARNS() if any(chooser.traps.values()) else ""


def _failed_snare(chooser: TileChooser) -> str:
    state = chooser.state
    if state.phase is not Phase.MOVE or SNARE not in state.board.charms.get(state.roll, ()):
        return ""
    bogs = rounds.begin_move(state.board, state.position, state.roll).bogs
    return "" if bogs >> state.position.player & 1 else sentences.NO_SNARE()


def reminder(chooser: TileChooser) -> str:
    """Something different each round, so that whoever cannot hover learns the habits too."""
    habits = dict.fromkeys(narration.habit(kind, chooser.state.board) for kind in chooser.state.kinds)
    rule = sentences.THEY_QUEUE if len(chooser.state.monsters) > 1 else sentences.MONSTERS_GET_THE_REST
    reminders = (rule(), *[sentences.ONLY_AT_THE_END()] * bool(chooser.state.bogs), *habits)
    return reminders[(chooser.state.round - 1) % len(reminders)] if chooser.dice else ""


def charms(die: Faces, pips: int) -> str:
    """What a die wears, and what that does."""
    worn = die.get(pips, ())
    return " ".join(f"{game_sentences.CHARM_WORKS(charm=charm.label)} {charm.meaning()}" for charm in worn)


def dice(chooser: TileChooser) -> str:
    state, offered = chooser.state, chooser.tile_offers.values()
    if chooser.needs_a_die:
        return " ".join(game_sentences.A_DIE_SHOWS(pips=pips) for pips in chooser.dice)
    said = [sentences.YOU_HOLD(pips=state.roll)] if chooser.dice else []
    if state.phase is Phase.MOVE and (worn := charms(state.board.charms, state.roll)):
        said += filter(None, (worn, _failed_snare(chooser)))
    if state.phase is Phase.MOVE and state.dealt is not None:
        for monster, pips in enumerate(state.dealt):
            said.append(narration.about(state, monster, game_sentences.GETS, pips=pips))
            if pips in state.board.trips:
                said.append(game_sentences.TRIPS(name=narration.names_in(state)[monster]))
        if min(chooser.risks.values()) == 1:
            said.append(sentences.NO_SAFE_TILE())
        elif chooser.points_the_way and Offer.WINS in offered:
            said.append(sentences.DIE_WINS())
        elif chooser.points_the_way and Offer.LIGHTS in offered:
            said.append(sentences.DIE_FINDS() if "lantern" in state.board.names else sentences.DIE_LIGHTS())
        if chooser.can_sink:
            said.append(sentences.DIE_SINKS())
    return " ".join(said)


def aloud(chooser: TileChooser) -> str:
    """For a player who cannot see where the tile is, or its sign."""
    if chooser.tile is None:
        where = ""
    elif isinstance(chooser.move, Start):
        where = sentences.FIRST_CIRCLE() if chooser.tile == min(chooser.moves) else sentences.SECOND_CIRCLE()
    else:
        where = narration.where(chooser.state.player, chooser.tile)
    return f"{where} {tile(chooser, with_odds=True, is_spoken=True)}"


def tile(chooser: TileChooser, with_odds: bool, is_spoken: bool = False) -> str:
    state, picked, outcome = chooser.state, chooser.tile, chooser.outcome
    if picked is None or isinstance(chooser.move, Start):
        return sentences.OTHER_CIRCLE_IS_TAKEN() if state.phase is Phase.START else ""
    offer, stays = chooser.tile_offers.get(picked), isinstance(chooser.move, Stay)
    if offer is Offer.TOO_LATE:
        return sentences.TOO_LATE()
    ground = [sentences.STAY_HERE() if stays else narration.explain(state, picked)]
    said, feat = ground, [chooser.for_feat.would()] if chooser.for_feat else []
    if outcome and not outcome.wins and (with_odds or chooser.sees_dice):
        sinkings = list(_sinkings(chooser, outcome))
        if offer is Offer.DEAD_END:
            return " ".join((game_sentences.DEAD_END(), *sinkings, *feat * is_spoken))
        is_plain = picked not in state.bogs and kind_at(state.board.grid, picked).caption is OPEN_GROUND
        said = [_danger(chooser, outcome, is_spoken), *sinkings, *([] if is_plain and not stays else ground)]
        if not (is_spoken or chooser.points_the_way):  # A run's player reads the rest off the board.
            is_safe = not (chooser.risks[picked] or chooser.cornering or outcome.caught_by is not None)
            return _best_news(outcome, sinkings or said) if is_safe else said[0]
    said += filter(None, (*feat * is_spoken, _failed_snare(chooser)))
    if outcome and set(outcome.lit) - {picked}:
        said.append(sentences.SPARK_LIGHTS())
    if nearest := min(chooser.rolls_to_goals.values(), default=None):
        said.append(sentences.ROLLS_TO_GOAL(rolls=alternatives(nearest)))
    return " ".join(said)


def _best_news(outcome: preview.MovePreview, said: list[str]) -> str:
    is_several = len(outcome.sinks) > 1 and not outcome.sinks_all
    return sentences.SEVERAL_SINK(count=len(outcome.sinks)) if is_several else said[-1]


def _sinkings(chooser: TileChooser, outcome: preview.MovePreview) -> Iterator[str]:
    bogs = {*chooser.state.bogs, outcome.new_bog} - {outcome.tile}
    for monster, name in enumerate(narration.names_in(chooser.state)):
        if monster in outcome.sinks:
            yield narration.about(chooser.state, monster, sentences.WOULD_SINK)
        elif outcome.sinking_rolls and outcome.sinking_rolls[monster]:
            yield narration.about(chooser.state, monster, sentences.MAY_SINK)
        elif outcome.paths and chooser.state.kinds[monster].floats and outcome.paths[monster][-1] in bogs:
            yield game_sentences.CANNOT_SINK(name=name)
    if outcome.sinks_all:
        yield sentences.THAT_WINS()


def _danger(chooser: TileChooser, outcome: preview.MovePreview, is_spoken: bool) -> str:
    risk = chooser.risks[outcome.tile]
    if outcome.caught_by is not None:
        if not risk:
            return sentences.SAFE_AFTER_DASH()
        caught = narration.about(chooser.state, outcome.caught_by, sentences.WOULD_CATCH)
        return f"{caught} {sentences.COSTS_A_LIFE()}" if chooser.home_of_captor else caught
    if chooser.cornering:
        return sentences.MAY_BE_CORNERED(chances=round(chooser.cornering * 10))
    if risk in (0, 1):
        return sentences.DEADLY() if risk else sentences.SAFE()
    if is_spoken:  # In tens, so that each has a recording.
        return sentences.RISK(percent=max(1, min(9, round(risk * 10))) * 10)
    return tr("Chance of capture: {percent}.", percent=coach.percent(risk))


def why_not(chooser: TileChooser, unlit: Tile) -> str:
    state = chooser.state
    if chooser.needs_a_die:
        return sentences.NO_DIE_REACHES()
    is_goal = state.phase is Phase.MOVE and unlit in (state.lanterns or state.board.exits)
    if is_goal and (rolls := preview.rolls_between(state, state.player, unlit, state.monsters)):
        return sentences.ROLLS_TO_GOAL(rolls=alternatives(rolls))
    return rules.why_not(state, TILE_MOVES[state.phase](unlit))
