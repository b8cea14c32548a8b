"""After the capture: the score, its place, and what to do next."""

from collections.abc import Iterator

from pygame import FRect

from engine.core.words import count
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.text_entry import TextEntry, copy
from engine.scenes.menus.score_tables import top_scores
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.results import Action, ResultsScene
from engine.session.seats import PLAYER
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Label, Widget, backing, picture
from monsterchase import narration
from monsterchase.levels import challenge
from monsterchase.rules.events import MonsterMoved, MonsterRolled
from monsterchase.session import ChaseSession
from monsterchase.ui import medals
from monsterchase.ui.board_view import ChaseBoardView, monster_sprite
from monsterchase.ui.review import ReviewScene

TITLE_HEIGHT, VERDICT_HEIGHT, NAME_BUTTON_HEIGHT = 54, 76, 40
SCORE_WIDTH, SCORE_HEIGHT = 310, 84
LONGEST_CODE_SHOWN = 60


class ChaseResultsScene(ResultsScene):
    title = "Caught!"

    session: ChaseSession

    def __init__(self, app: App, game: Game, session: ChaseSession) -> None:
        super().__init__(app, game, session, ChaseBoardView(app, session.match.state.board))
        self.board_view.set_to(session.view(PLAYER), session.history(PLAYER))
        self._match, self._level = session.match, session.match.setup.level
        self._league = session.league
        scores = app.scores.table(self._level, self._league)
        self._place = next((place for place, each in enumerate(scores, 1) if each.record == self.record), 0)
        score = self._match.state.score
        # Being first in an empty table is no feat, unless it wins a medal.
        feat = len(scores) > 1 or medals.medal(self._level, score)
        self.celebrates = self._place == 1 and score > 0 and bool(feat)

    def headline(self) -> str:
        state = self._match.state
        return f"Caught by {narration.monster_name(state.monsters_moved - 1)} in round {state.round}."

    def remark(self) -> Subtitle:
        rolled, moved, _ = self._match.steps[-1].events
        assert isinstance(rolled, MonsterRolled) and isinstance(moved, MonsterMoved), (
            "only a monster ends the game"
        )
        return Subtitle(
            self.help or f"It was {count(len(moved.path) - 1, 'step')} away, and rolled a {rolled.pips}."
        )

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app, state, side = self.app, self._match.state, self.frame(canvas)
        more: list[Action] = [
            (
                "Review",
                lambda: app.push(ReviewScene(app, self.game, self.session, self.session.is_trial)),
                "See where the game turned, and how much was luck.",
            ),
            ("Dare a friend", self._share, "A code that gives a friend this board and these dice."),
        ]
        buttons = list(self.buttons(side, *more))
        yield backing(side.rest)
        space = Space(inset(side.rest, theme.MARGIN, theme.PADDING), gap=theme.TIGHT)
        yield Label(
            space.top(TITLE_HEIGHT),
            "New record!" if self.celebrates else self.title,
            theme.TITLE,
            theme.AMBER,
            MIDDLE,
        )
        medal = "" if self.session.notes.assisted else medals.medal(self._level, state.score)
        score = Space(centred(space.top(SCORE_HEIGHT).center, SCORE_WIDTH, SCORE_HEIGHT))
        yield picture(
            score.left(SCORE_HEIGHT),
            f"ui/medal-{medal}" if medal else monster_sprite(state.monsters_moved - 1),
        )
        yield Label(score.rest, count(state.score, "point"), theme.FIGURE, align=MIDDLE)
        yield Label(space.top(VERDICT_HEIGHT), self._verdict(medal), theme.BODY, align=MIDDLE)
        if not self.session.is_trial:
            yield from self._table(space.rest)
        yield from buttons

    def _verdict(self, medal: str) -> str:
        state = self._match.state
        words = f"You lasted {count(state.round - 1, 'round')}."
        if medal:
            words += f" That is {medal}!"
        if self.session.notes.assisted:
            return f"{words} You had help, so this run is ranked apart."
        ahead = [
            goal for goal in zip(medals.MEDALS, self._level.medals, strict=False) if goal[1] > state.score
        ]
        return f"{words}\n{ahead[0][0].capitalize()} needs {count(ahead[0][1], 'point')}." if ahead else words

    def _table(self, rect: FRect) -> Iterator[Widget]:
        space = Space(rect, gap=theme.TIGHT)
        heading = f"High scores ({self._league})" if self._league else "High scores"
        yield Label(space.top(theme.TEXT_ROW), heading, theme.STRONG, theme.MUTED, MIDDLE)
        name = space.bottom(NAME_BUTTON_HEIGHT)
        yield top_scores(space.rest, self.app.scores.table(self._level, self._league), self.record)
        if self._place:
            yield Button(
                name, "Put my name to it", self._ask_name, id="name", help=f"You are in place {self._place}."
            )

    def _ask_name(self) -> None:
        def accept(name: str) -> None:
            if not name:
                raise ValueError("Type a name, or cancel.")
            self.app.settings[preferences.PLAYER_NAME] = name
            self.app.scores.rename(self.record, name)

        self.app.push(TextEntry(self.app, "Your name", self.app.settings[preferences.PLAYER_NAME], accept))

    def _share(self) -> None:
        app = self.app
        if self.session.notes.real_dice:
            app.push(
                Dialog(app, "No code for this run", "You rolled real dice, and a code cannot carry those.")
            )
            return
        code = challenge.code_for(self._match.setup, app.library.as_shipped(self.game))

        def copy_code() -> None:
            app.notices.show("The code is on the clipboard." if copy(code) else "There is no clipboard here.")

        text = "Typed in under \u201cA friend's code\u201d, it gives this board and these dice."
        fits = len(code) <= LONGEST_CODE_SHOWN
        if not fits:
            text = f"This code holds your whole board, so copy it to send it. {text}"
        answers = [Answer("Copy the code", copy_code), Answer("Close")]
        app.push(Dialog(app, "Dare a friend", text, answers, figure=code if fits else ""))
