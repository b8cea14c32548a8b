"""The words of a cave in play: what to do next, with which keys, and how things stand."""

from collections.abc import Callable
from dataclasses import dataclass

from cavegame.rules.party import Status
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from cavegame.team import narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View
from cavegame.ui import controls, sentences
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play import prompts
from cavegame.ui.play.ability_menu import AbilityMenu
from cavegame.ui.play.finger_controller import FingerController
from cavegame.ui.play.prompts import Prompt
from engine.core.grid import Tile
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.scene import Keys


@dataclass
class Prompter:
    app: App
    session: CaveSession
    seat: str
    board_view: TeamBoardView
    fingers: FingerController
    ability_menu: AbilityMenu
    is_waiting: Callable[[], bool]  # For a person, with nothing left to show.
    offers_skip: bool = False

    @property
    def view(self) -> View:
        return self.session.view(self.seat)

    @property
    def here(self) -> Tile:
        """Where things are told from: the finger, or else the piece of whoever plays."""
        view = self.board_view.view
        if self.fingers.is_out:
            return self.fingers.tile
        playing = (view.turn.color if view.turn else "", *self.session.explorers, *self.session.options.bots)
        return next(
            (player.at for color in playing for player in view.in_cave if player.color == color), view.start
        )

    @property
    def may_climb(self) -> bool:
        return bool(self.is_waiting() and self.view.turn and self.view.player(self.view.turn.color).may_climb)

    def prompt(self) -> Prompt:
        if self.fingers.review:
            return Prompt(sentences.REVIEWING(), sentences.DONE())
        if self.fingers.is_out:
            return self.fingers.prompt()
        if self.is_waiting():
            return prompts.when_waiting(
                self.view,
                self.session.phase,
                self.session.turn(),
                self.ability_menu.offered(),
                self.session.options.mode.has_human_dm,
            )
        busy = prompts.while_busy(self.board_view.view, self.session.options.bots)
        return busy._replace(action=sentences.SKIP_TO_END()) if self.offers_skip else busy

    def spoken_prompt(self) -> list[str]:
        prompt, how_to = self.prompt(), self.app.controls.how_to
        if self.fingers.is_out and not self.fingers.cornered:
            return [self.fingers.begin()]
        said = [prompt.headline, prompt.advice]
        if self.session.phase is Phase.HELD:
            said.append(how_to(*sentences.WAIT_KEY))
            if self.may_climb:
                said.append(how_to(*sentences.CLIMB_KEY))
        elif self.session.phase is Phase.MONSTER_MOVE:
            said += [how_to(*sentences.ABILITY_KEY), how_to(*sentences.GO_ON_KEY)]
        return said

    def where(self) -> str:
        view, here = self.board_view.remembered, self.here
        place = self.fingers.where() if self.fingers.is_out else narration.describe(view, here)
        start = (
            ""
            if here == view.start
            else f"{sentences.FROM_THE_START()} {narration.bearing(here, view.start)}"
        )
        return narration.joined(place, prompts.last_heard(view), start)

    def status(self) -> str:
        view = self.board_view.remembered
        if not view.order:
            return sentences.ORDER_STATUS()
        mover = view.turn.color if view.turn else ""
        return narration.joined(
            team_sentences.TURN(name=mover.capitalize()) if mover else sentences.MONSTERS_TURN(),
            narration.team(view, self.here, but=mover),
            narration.tokens(view.hp),
            narration.time_left(self.session.clock.left(self.view), self.view.overtime),
        )

    def caption(self) -> str:
        if self.fingers.is_out:
            return self.fingers.under_finger()
        news = (
            narration.joined(prompts.last_heard(self.view), self._who_may_call()) if self.is_waiting() else ""
        )
        return news or narration.joined(self._goal(), next(reversed(self.board_view.captions), ""))

    def _goal(self) -> str:
        view = self.board_view.view
        return "Find the exit before the clock runs out." if view.round <= 1 and view.turn else ""

    def _who_may_call(self) -> str:
        for player, seat in zip(self.view.players, controls.SEATS, strict=False):
            if player.status is Status.ESCAPED and player.color in self.session.explorers:
                key = self.app.controls.name(seat) or self.app.controls.name(controls.ABILITY)
                return f"{player.color.capitalize()} can press {key} to call the way from the exit."
        return ""

    def key_hints(self, arrows: str) -> Keys:
        name = self.app.controls.name
        keys = [(self.app.controls.arrows if arrows else "", arrows)]
        if self.may_climb:
            keys.append((name(intents.UP), "Climb"))
        if self.is_waiting() or self.fingers.is_out:
            keys.append((name(controls.ABILITY), "Ability"))
        if self.fingers.blind:
            keys += [(name(controls.WHERE), "Where am I?"), (name(intents.STATUS), "How are we doing?")]
        elif self.is_waiting() and not self.fingers.is_out:
            keys.append((name(controls.REVIEW), "Map"))
        return keys
