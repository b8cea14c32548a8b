"""Which scene the engine gets for each part of the Cave Game. A game in play imports none of the others."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from cavegame.ai.bots import sentences as bot_sentences
from cavegame.medals import ON_THE_CLOCK, medal
from cavegame.options import FORGIVING, HEARING, PlayMode
from cavegame.phones import seat_note
from cavegame.rules import sentences as rule_sentences
from cavegame.rules.events import Event
from cavegame.rules.state import State
from cavegame.seat import sentences as seat_sentences
from cavegame.session import DM, CaveSession
from cavegame.ui import controls
from cavegame.ui import sentences as ui_sentences
from cavegame.ui.board import ground
from cavegame.ui.board.fading import FADING
from cavegame.ui.board.themes import theme_named
from cavegame.ui.curtains.close_eyes import CloseEyesScene
from cavegame.ui.dm.dm_play_scene import DmPlayScene
from cavegame.ui.dm.map_window import MapWindowScene, briefing
from cavegame.ui.menus.choices import PHONES, PLAY_MODE, chosen, setup_for
from cavegame.ui.menus.how_to_play import GUIDE, guide_to
from cavegame.ui.menus.players import PlayersScene
from cavegame.ui.play.play_scene import CavePlayScene
from cavegame.ui.results.results import CaveResultsScene, what_medals_take
from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.words import tr, tr_n
from engine.formats.levels.reading import LevelFile
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.game_scenes import GameScenes, Guide, MapPainter, Standing, fresh_seed
from engine.scenes.maker_guide import MakerGuide
from engine.scenes.pack_scores import place_of
from engine.scenes.run_look import RunLook
from engine.ui.app import App
from engine.ui.board.tile_map import TileLook, TileMap
from engine.ui.scene import Scene

_BEYOND_THE_MAP = (76, 76, 88)  # The light on the rock there.


def _party_on_phones(app: App) -> Sequence[Answer]:
    if not app.service:
        return ()
    from cavegame.ui.phones.entry import seats_extra

    return (seats_extra(app),)


class CaveScenes(GameScenes):
    guide = GUIDE
    intents = (
        controls.ABILITY,
        controls.WHERE,
        controls.REVIEW,
        controls.MARK,
        controls.WALK_OUT,
        controls.TRAP_GUIDE,
        *controls.SEATS,
        *controls.DICE,
    )
    settings = (FADING,)
    sentences = (rule_sentences, seat_sentences, bot_sentences, ui_sentences)
    secret_maps = True
    takes_phones = True
    hero = "cavegame/explorer-red"

    @cached_property
    def making(self) -> MakerGuide:
        from cavegame.ui.making import CaveMakerGuide

        return CaveMakerGuide()

    @cached_property
    def run_look(self) -> RunLook:
        from cavegame.ui.descent_look import DescentLook

        return DescentLook()

    def guide_to(self, level: Level | None) -> Guide:
        return guide_to(level)

    def look(self, grid: Grid, tile: Tile, theme: str = "") -> TileLook:
        return ground.look(theme_named(theme), grid, tile)

    def landscape(self, theme: str, portraits: Mapping[str, str]) -> MapPainter:
        tile_map = TileMap()

        def look(grid: Grid, tile: Tile) -> TileLook:
            seen = self.look(grid, tile, theme)
            if tile not in grid:
                return seen._replace(light=(_BEYOND_THE_MAP,))
            own = portraits.get(grid[tile])
            return seen._replace(sprites=(seen.sprites[0], own)) if own else seen

        return lambda canvas, camera, grid: tile_map.draw(canvas, camera, partial(look, grid), grid)

    def home(self, app: App, file: LevelFile | None = None, seed: int | None = None) -> Scene:
        from engine.scenes.home.home_scene import HomeScene

        return HomeScene(app, self.game, file, seed)

    def extras(self, app: App, file: LevelFile | None) -> Sequence[Answer]:
        return (
            *_party_on_phones(app),
            Answer(
                tr("Players"),
                lambda: app.push(PlayersScene(app)),
                tr("Who plays, their names, and the way to play."),
                id="players",
                icon="cavegame/explorer-blue",
            ),
        )

    def house_rule_words(self, level: Level) -> list[str]:
        rules, usual = level.rules, self.game.default_rules
        overtime = rules["overtime_minutes"]
        words = {
            "minutes": tr_n("You have {count} minute.", "You have {count} minutes.", rules["minutes"]),
            "overtime_minutes": tr_n(
                "Overtime lasts {count} minute.", "Overtime lasts {count} minutes.", overtime
            )
            if overtime
            else tr("There is no overtime."),
            "ability_uses": tr_n(
                "Each ability has {count} use.", "Each ability has {count} uses.", rules["ability_uses"]
            ),
            "extra_hp": tr_n(
                "The team gets {count} extra token.", "The team gets {count} extra tokens.", rules["extra_hp"]
            ),
            "capture_hurts": tr("A capture costs a token."),
            "rounds": tr_n(
                "The lamp lasts {count} round.", "The lamp lasts {count} rounds.", rules["rounds"]
            ),
        }
        if not rules["ability_uses"]:
            del words["ability_uses"]
        return [sentence for key, sentence in words.items() if rules[key] != usual[key]]

    def setup_for(self, app: App, level: Level, seed: int) -> Setup:
        return setup_for(level, app.settings, seed)

    def start_level(self, app: App, file: LevelFile, seed: int | None = None) -> Scene:
        *_, by_the_book = app.library.shipped_contents(self.game)
        if not file.level or file.path not in by_the_book.levels:
            return super().start_level(app, file, seed)
        setup = setup_for(file.level, app.settings, fresh_seed() if seed is None else seed, by_the_book=True)
        return self.start(app, Match(self.game.rules, setup), file.path)

    def play(self, app: App, session: CaveSession) -> Scene:
        is_asked_for = app.service or app.request.phones or chosen(app.settings, PLAY_MODE) == PHONES
        if session.is_trial or not (is_asked_for or seat_note.was_on_phones(session)):
            return self._play_at_the_screen(app, session)
        from cavegame.ui.phones.entry import join  # Nobody else waits for the server's libraries.

        return join(app, self.game, session, partial(self._play_at_the_screen, app))

    def _play_at_the_screen(self, app: App, session: CaveSession) -> Scene:
        session.private_senses = False
        session.hand_over(DM, to_bot=not session.options.mode.has_human_dm)
        if session.options.mode is PlayMode.DM:
            lines = briefing(session.options.hearing, own_window=False)
            return CloseEyesScene(app, lambda: DmPlayScene(app, self.game, session), lines)
        if session.options.mode is PlayMode.DM_WINDOW:
            return MapWindowScene(app, self.game, session)
        return CavePlayScene(app, self.game, session)

    def results(self, app: App, session: CaveSession) -> Scene:
        return CaveResultsScene(app, self.game, session)

    def replay(self, app: App, session: CaveSession) -> Scene:
        from cavegame.ui.results.replay import CaveReplayScene

        return CaveReplayScene(app, self.game, session)

    def standing(self, app: App, level: Level) -> Standing:
        marks = tuple(what_medals_take(level).values())
        standing = super().standing(app, level)
        if not standing.done and (place := place_of(app, level.file)) and place.shipped:
            standing = Standing(any(each.content in ON_THE_CLOCK for each in app.scores.tables(level, place)))
        return replace(standing, marks=marks) if len(marks) == len(level.medals) else standing

    def best(self, app: App, level: Level) -> tuple[str, str]:
        leagues = ((HEARING,), (), (FORGIVING, HEARING), (FORGIVING,))
        firsts = [score for league in leagues for score in app.scores.table(level, ", ".join(league))[:1]]
        if not firsts:
            return "", ""
        best = max(firsts, key=lambda score: ("bronze", "silver", "gold").index(medal(level, score.facts)))
        return best.detail, f"ui/medal-{medal(level, best.facts)}"

    def progress(self, match: Match[State, Event]) -> str:
        players, number = len(match.state.players), match.state.round
        return tr_n("{count} player, round {round}", "{count} players, round {round}", players, round=number)
