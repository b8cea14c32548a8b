"""Which scene the engine gets for each part of Monster Chase. A game in play imports none of the others."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.words import tr
from engine.formats.levels.reading import LevelFile
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.game_scenes import GameScenes, MapPainter, Standing, fresh_seed
from engine.scenes.maker_guide import MakerGuide
from engine.scenes.run_look import RunLook
from engine.session.session import Session
from engine.ui.app import App
from engine.ui.board.tile_map import TileLook
from engine.ui.scene import Scene
from monsterchase import narration
from monsterchase import sentences as game_sentences
from monsterchase.levels import medals, seeds
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.house_rules import house_rules_in_words
from monsterchase.rules.level_keys import DICE
from monsterchase.rules.state import State
from monsterchase.session import ChaseSession
from monsterchase.ui import challenges, controls, journey, puzzles
from monsterchase.ui import sentences as ui_sentences
from monsterchase.ui.board import places
from monsterchase.ui.board.landscape import Overview
from monsterchase.ui.how_to_play import GUIDE
from monsterchase.ui.play_scene import ChasePlayScene
from monsterchase.ui.story import opening


class ChaseScenes(GameScenes):
    guide = GUIDE
    intents = controls.INTENTS
    sentences = (game_sentences, ui_sentences)
    has_dailies = True
    hero = "monsterchase/runner"

    @cached_property
    def making(self) -> MakerGuide:
        from monsterchase.ui.making import ChaseMakerGuide

        return ChaseMakerGuide()

    @cached_property
    def run_look(self) -> RunLook:
        from monsterchase.ui.night.look import NightLook

        return NightLook()

    def look(self, grid: Grid, tile: Tile, theme: str = "") -> TileLook:
        return places.look(grid, tile, theme)

    def landscape(self, theme: str, portraits: Mapping[str, str]) -> MapPainter:
        return Overview(places.place_for(theme), portraits).draw

    def home(self, app: App, file: LevelFile | None = None, seed: int | None = None) -> Scene:
        from engine.scenes.home.home_scene import HomeScene

        return HomeScene(app, self.game, file, seed)

    def extras(self, app: App, file: LevelFile | None) -> Sequence[Answer]:
        """Each tab has what goes with it."""
        game, words = self.game, ui_sentences
        if file is None:
            return ()
        if app.library.shipped_as(file.path.parent) in (Path(game.id), Path(game.id, "journey")):
            return [Answer(words.STORY_LABEL(), lambda: app.push(opening(app)), id="story", icon=self.hero)]
        ask = partial(puzzles.ask_how_hard, app, game)
        return [
            Answer(words.NEW_PUZZLE_LABEL(), ask, words.NEW_PUZZLE_HELP(), id="new_puzzle", icon="ui/icon")
        ]

    def dailies(self, app: App) -> Sequence[Answer]:
        game, words = self.game, ui_sentences
        challenge = partial(challenges.play_daily, app, game)
        earlier = partial(puzzles.pick_earlier, app, game)
        return (
            puzzles.todays(app, game),
            Answer(words.DAILY_LABEL(), challenge, words.DAILY_HELP(), id="daily", icon="ui/star"),
            Answer(words.EARLIER_LABEL(), earlier, words.EARLIER_HELP(), id="earlier", icon="back"),
        )

    def take_code(self, app: App, code: str) -> None:
        challenges.take_code(app, self.game, code)

    def house_rule_words(self, level: Level) -> list[str]:
        """Shared dice and burning hearts are the usual thing where there is a goal, so there they go unsaid."""
        board = Board(level)
        if not board.has_goal:
            return list(house_rules_in_words(level))
        plain = replace(level, rules={**level.rules, "shared_dice": False, "hearts_burn": False})
        goal = [] if level.description else [narration.goal(board, len(board.lanterns))]
        return [*goal, *house_rules_in_words(plain)]

    def start_level(self, app: App, file: LevelFile, seed: int | None = None) -> Scene:
        if seed is None and file.level:
            seed = seeds.with_a_choice(file.level, fresh_seed)
        return super().start_level(app, file, seed)

    def start_again(self, app: App, old: Session[Any, Any], setup: Setup | None = None) -> Scene:
        """Today's puzzle stays today's, as a later try, and a new one still leads to another."""
        if setup or old.is_trial:
            return super().start_again(app, old, setup)
        if not DICE.of(old.match.setup.level):
            fresh = replace(old.match.setup, seed=seeds.with_a_choice(old.match.setup.level, fresh_seed))
            return self.start(app, Match(self.game.rules, fresh), old.source)
        match = Match(self.game.rules, old.match.setup)
        if old.notes.daily or puzzles.is_of_a_day(old.match.setup.level):
            match.notes = replace(old.notes, assisted=True, practice=True).texts()
        elif puzzles.DIFFICULTY in old.match.notes:
            match.notes[puzzles.DIFFICULTY] = old.match.notes[puzzles.DIFFICULTY]
        return self.start(app, match, old.source)

    def resume(self, app: App, match: Match[Any, Any], path: Path | None = None) -> Scene:
        challenges.demote_if_solved(app, match)
        return super().resume(app, match, path)

    def play(self, app: App, session: ChaseSession) -> Scene:
        journey.set_par(app, session)
        return ChasePlayScene(app, self.game, session)

    def results(self, app: App, session: ChaseSession) -> Scene:
        from monsterchase.ui.results import ChaseResultsScene

        return ChaseResultsScene(app, self.game, session)

    def replay(self, app: App, session: ChaseSession) -> Scene:
        from monsterchase.ui.review import ReviewScene

        return ReviewScene(app, self.game, session)

    def name_of(self, level: Level) -> str:
        return tr("Daily puzzle") if puzzles.is_of_a_day(level) else level.name

    def best(self, app: App, level: Level) -> tuple[str, str]:
        scores = app.scores.table(level)
        if not scores:
            return "", ""
        medal = journey.best_medal(app, level)
        words = (
            tr("Solved")
            if DICE.of(level)
            else tr("Best: {score}", score=medals.best_words(level, scores[0].points))
        )
        return words, medal and f"ui/medal-{medal}"

    def standing(self, app: App, level: Level) -> Standing:
        marks = medals.allowances(level) if journey.has_par(app, level, level.file) else ()
        return replace(super().standing(app, level), marks=tuple(map(medals.allowance_words, marks)))

    def is_done(self, level: Level, points: int) -> bool:
        """A run with nothing to win always ends in a score, so there it takes a medal's worth."""
        return not level.medals or bool(medals.medal(level, points)) or Board(level).has_goal

    def progress(self, match: Match[State, Event]) -> str:
        state = match.state
        if state.board.has_goal:
            return tr("round {round}", round=state.round)
        return tr("round {round}, score {score}", round=state.round, score=state.score)
