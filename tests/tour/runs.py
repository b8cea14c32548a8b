"""The tour of both games' runs."""

from tests.running import WITH_RUNS, choose_offer, finish_level, finish_run, on_to_a_level, set_out
from tests.tour.steps import visit


def stops(game):
    for description in WITH_RUNS:
        yield from _run(game, description, description.id)


def _run(game, description, name):
    game.app.go_home()
    game.choose(description.id, "run")
    yield f"{name} run: home"
    set_out(game, description)
    if game.screen == "RunScene":
        game.wait(1)
        yield f"{name} run: the first choice"
    on_to_a_level(game)
    yield f"{name} run: in a level"
    game.press("esc")
    yield f"{name} run: paused"
    game.press("esc")
    finish_level(game)
    game.wait(1)
    yield f"{name} run: after a level"
    yield from visit(game, "carried", f"{name} run: what is carried")
    yield from visit(game, "give up", f"{name} run: give up")
    game.app.go_home()
    game.choose(description.id)
    yield f"{name} run: go on"
    game.choose("continue")
    if game.scene.file.run.standing.offers:
        choose_offer(game)
        game.wait(1)
        yield f"{name} run: after a choice"
    finish_run(game)
    yield f"{name} run: the end"
    yield from visit(game, "share", f"{name} run: the line for a friend")
