"""Going on with an unfinished game."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from engine.core.match import Match
from engine.core.run import Plan
from engine.core.words import tr
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import Picker
from engine.scenes.game_scenes import GameScenes, scenes_of
from engine.scenes.menus import sentences
from engine.scenes.menus.days import day_in_words
from engine.scenes.runs import run_scene, wording
from engine.scenes.runs.sentences import GIVE_UP_MEANS, NOT_OPENED
from engine.session.notes import Notes
from engine.storage.folders import stamp
from engine.storage.store import Contents
from engine.ui.app import App
from engine.ui.widgets.listing import ListRow

SHOWN = 9  # Each must be replayed to be described. Older ones move up as these are finished or put away.


Saved = Path | str  # A game's file, or a run's name.


def unfinished(app: App) -> list[Saved]:
    """The latest played first. A game that is not on disk yet is later than any that is."""
    played: dict[Saved, int] = {
        path: stamp(path).modified or time.time_ns() for path in app.saves.unfinished()
    }
    played |= {name: run["played"] for name, run in app.person.runs.unfinished().items()}
    return sorted(played, key=lambda saved: -played[saved])


def resume_latest(app: App) -> None:
    if saved := unfinished(app):
        resume(app, saved[0])
    else:
        app.go_home()  # Another window has finished it, so the main menu looks again.


def resume(app: App, saved: Saved) -> None:
    if isinstance(saved, str):
        app.go_home(run_scene.resume(app, saved))
    elif loaded := app.saves.load(saved):
        game, match = loaded
        app.go_home(scenes_of(game).resume(app, match, saved))
    else:
        app.go_home()
        app.notices.show(NOT_OPENED())


def offer(app: App, file: LevelFile, start_anew: Callable[[], object]) -> bool:
    """Asks whether to go on with the level's latest unfinished game. False if it has none."""
    assert file.game and file.level, "only a level without errors is offered"

    def is_of_this_file(match: Match[Any, Any]) -> bool:
        source = app.library.source_of(match.setup.level)
        return source is not None and source.path == file.path and not Notes.parse(match.notes).is_challenge

    saved = next((each for each in app.saves.on_map_of(file.level) if is_of_this_file(each[1])), None)
    if saved is None:
        return False
    (path, match), scenes = saved, scenes_of(file.game)
    go_on = partial(resume, app, path)
    answers = [
        Answer(sentences.CONTINUE(), go_on, id="continue", icon="play"),
        Answer(sentences.NEW_GAME(), start_anew, sentences.NEW_GAME_HELP(), id="new", icon="again"),
    ]
    text = tr("{level}: {progress}", level=file.name[:60], progress=_how_far(scenes, match))
    app.push(Dialog(app, sentences.LEFT_UNFINISHED(), text, answers))
    return True


def pick_saved_game(app: App) -> None:
    rows = _latest(app)
    paths = list(rows)

    def put_away(row: int) -> list[Answer]:
        ask = partial(_ask, app, paths[row])
        return [Answer(sentences.PUT_AWAY(), ask, sentences.PUT_AWAY_HELP(), id="away", icon="delete")]

    def play(row: int) -> None:
        resume(app, paths[row])

    if rows:
        title, verb = sentences.OTHER_GAMES(), sentences.CONTINUE()
        app.push(Picker(app, title, [*rows.values()], 0, play, verb, put_away))


def _latest(app: App) -> dict[Saved, ListRow]:
    rows: dict[Saved, ListRow] = {}
    for saved in unfinished(app):
        if len(rows) == SHOWN:
            break
        if isinstance(saved, str):
            rows[saved] = _row_of_run(app, saved)
        elif loaded := app.saves.load(saved):
            game, match = loaded
            scenes = scenes_of(game)
            name = tr("{game}: {level}", game=game.title, level=scenes.name_of(match.setup.level)[:60])
            rows[saved] = ListRow(name, _how_far(scenes, match), scenes.hero)
    return rows


def plan_of(game: Game, run: Contents) -> Plan | None:
    """None if this release has no such kit or tier."""
    rules, plan = game.parts.run, Plan(run["seed"], run["tier"], run["kit"])
    return plan if rules and plan.kit in rules.kits and 0 < plan.tier <= len(rules.tiers) else None


def _row_of_run(app: App, name: str) -> ListRow:
    """Even one that cannot be opened has a row, so that it can be put away."""
    run = app.person.runs.unfinished()[name]
    game, day = next((game for game in app.games if game.id == run["game"]), None), day_in_words(run["date"])
    if not (game and (rules := game.parts.run) and (plan := plan_of(game, run))):
        return ListRow(name, day, "ui/warning")
    text = tr("{run}, {plan}", run=rules.title, plan=wording.plan_words(rules, plan))
    return ListRow(text, day, scenes_of(game).hero)


def _how_far(scenes: GameScenes, match: Match[Any, Any]) -> str:
    return ", ".join(filter(None, [scenes.progress(match), day_in_words(match.notes.get("date", ""))]))


def _ask(app: App, saved: Saved) -> None:
    def put_away() -> None:
        if isinstance(saved, str):
            app.person.runs.put_away(saved)
        else:
            app.saves.put_away(saved)
        app.go_home()  # So that the main menu no longer offers it.
        pick_saved_game(app)

    answers = [
        Answer(sentences.KEEP_IT(), partial(pick_saved_game, app), icon="back"),
        Answer(sentences.PUT_AWAY(), put_away, icon="delete"),
    ]
    text = GIVE_UP_MEANS() if isinstance(saved, str) else sentences.PUT_AWAY_MEANS()
    app.push(Dialog(app, sentences.PUT_AWAY_QUESTION(), text, answers))
