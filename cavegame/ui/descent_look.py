"""The Descent's pictures, and who sits in its seats."""

from collections.abc import Mapping
from dataclasses import replace

from cavegame.session import DM, CaveSession
from cavegame.ui import sentences
from cavegame.ui.board.themes import theme_of
from cavegame.ui.menus import choices
from cavegame.ui.results import endings
from engine.core.rules import Setup
from engine.core.run import Run
from engine.core.words import Message
from engine.game import Game
from engine.scenes.ending_picture import Picture
from engine.scenes.run_look import RunLook, Scenery
from engine.ui.app import App

GLOWS = {"cavern": (6, 14, 40), "mine": (62, 36, 4), "crystal": (18, 52, 92), "bones": (86, 18, 8)}
_WHO = ("name", "bot", "led")  # The keys of a seat that say who plays it.


class DescentLook(RunLook):
    kit_label = Message("Party")
    go_over_label = sentences.LIGHTS_ON
    levels_first = 3

    def scenery(self, theme: str) -> Scenery:
        return Scenery(GLOWS[theme], low=[f"cavegame/{theme}/find-{number}" for number in (1, 2)])

    def ending(self, app: App, game: Game, run: Run, last_level: CaveSession) -> Picture:
        scenery = theme_of(last_level.match.setup.level)
        return endings.picture(last_level.view(DM), scenery, run.chapters[-1].won)

    def dress(self, app: App, setup: Setup) -> Setup:
        """The run decides the abilities. Who plays each colour, and how, is as under Players."""
        chosen = {seat["color"]: _who(seat) for seat in choices.party(app.settings)}
        seats = [
            {key: text for key, text in seat.items() if key not in _WHO}
            | chosen.get(seat["color"], _who(seat))
            for seat in setup.players
        ]
        has_a_person = any(not seat.keys() & {"bot", "led"} for seat in seats)
        options = {**setup.options, "way": choices.mode_at_the_screen(app.settings).value}
        return replace(setup, players=tuple(seats) if has_a_person else setup.players, options=options)


def _who(seat: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in seat.items() if key in _WHO}
