"""A run's plan, progress and best in a few words."""

from engine.core.run import Outcome, Plan, Run, RunRules
from engine.core.run_code import code_for
from engine.core.words import tr
from engine.scenes.runs import sentences
from engine.storage.runs import Best


def plan_words(rules: RunRules, plan: Plan) -> str:
    return tr("{tier}: {kit}", tier=sentences.TIER(number=plan.tier), kit=rules.kits[plan.kit].title)


def progress_words(rules: RunRules, plan: Plan, depth: int) -> str:
    return tr("{done} of {levels} done", done=depth, levels=len(rules.road(plan)))


def result_words(rules: RunRules, plan: Plan, result: Best) -> str:
    score = rules.score_text(result.score)
    if result.outcome == Outcome.WON:
        return tr("{score}, won", score=score)
    return tr("{score}, {progress}", progress=progress_words(rules, plan, result.depth), score=score)


def best_words(rules: RunRules, plan: Plan, best: Best | None) -> str:
    """A run that scored nothing is no best to speak of."""
    if not (best and best.score):
        return sentences.NO_BEST()
    return tr("Best: {score}", score=result_words(rules, plan, best))


def line_for_a_friend(game_id: str, rules: RunRules, run: Run) -> str:
    result = Best(str(run.standing.outcome), run.standing.score, run.depth)
    return tr(
        "Dice in the Dark, {run}: {result}. Beat that with the code {code}",
        run=rules.title,
        result=result_words(rules, run.plan, result),
        code=code_for(game_id, run.plan),
    )
