"""After the game: the verdict, what it was worth, and what to do next."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.words import count
from engine.game import Game
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.score_tables import top_scores
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.results import AGAIN, Action, ResultsScene
from engine.session.seats import PLAYER
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Label, Widget, backing, picture
from monsterchase import narration
from monsterchase.levels import daily, medals
from monsterchase.rules.events import Caught, MonsterMoved
from monsterchase.rules.state import Ending
from monsterchase.session import ChaseSession
from monsterchase.ui import challenges, puzzles, sentences
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.controls import UNDO
from monsterchase.ui.review import ReviewScene

TITLE_HEIGHT, FIGURE_HEIGHT, VERDICT_HEIGHT, SMALL_PRINT_HEIGHT = 58, 52, 84, 52
PICTURE_SIZE, SMALL_PICTURE_SIZE = 170, 96


class ChaseResultsScene(ResultsScene):
    side_width = 360.0
    session: ChaseSession
    board_view: ChaseBoardView

    def __init__(self, app: App, game: Game, session: ChaseSession) -> None:
        self._level, self._state = level, state = session.match.setup.level, session.match.state
        self._points = session.rank().points
        self._medal = "" if session.notes.assisted else medals.medal(level, self._points)
        super().__init__(app, game, session, ChaseBoardView(app, level, state))
        self.board_view.has_dice_row = False
        self.board_view.set_to(state, session.history(PLAYER))
        self.ambience = self.board_view.place.ambience
        scores = app.scores.table(level, session.league)
        self._place = next((place for place, each in enumerate(scores, 1) if each.record == self.record), 0)
        # Being first in an empty table is no feat.
        self._is_record = (
            self._place == 1 and len(scores) > 1 and not (session.is_puzzle or session.notes.assisted)
        )
        self.celebrates = self.won or self._is_record
        self.title = self._title()
        self._reviewed = False
        if state.result is not Ending.WON:
            self.focus = self.lead = AGAIN

    @property
    def won(self) -> bool:
        """A board with no goal always ends in a capture, so there a medal counts."""
        return self._state.result is Ending.WON if self._state.board.has_goal else bool(self._medal)

    def portrait(self) -> str:
        return self.board_view.hero

    def _title(self) -> str:
        if self._is_record:
            return sentences.RECORD_TITLE
        if self._state.result is not Ending.WON:
            return sentences.CAUGHT_TITLE if self._capture() else sentences.LATE_TITLE
        if self.session.is_puzzle:
            return sentences.SOLVED_TITLE
        return sentences.ESCAPED_TITLE if self._state.board.exits else sentences.DAWN_TITLE

    def _capture(self) -> MonsterMoved | None:
        match self.session.match.steps[-1].events:
            case (*_, MonsterMoved() as move, Caught()):
                return move
        return None

    def headline(self) -> str:
        return narration.tell(self.session.match.steps[-1].events[-1], narration.names_in(self._state))

    def remark(self) -> Subtitle:
        if self.help or not (move := self._capture()):
            return super().remark()
        habit = self._state.kind_of(move.monster).habit
        return Subtitle(f"It was {count(len(move.path) - 1, 'step')} away, and had a {move.pips}. {habit}")

    def onward(self) -> Action:
        difficulty = self.session.match.notes.get(puzzles.DIFFICULTY, "")
        if self.won and difficulty in sentences.DIFFICULTIES:
            return sentences.ANOTHER_PUZZLE, lambda: puzzles.play_new(self.app, self.game, difficulty), ""
        return super().onward()

    @property
    def _solved_daily(self) -> bool:
        return self.won and self.session.is_puzzle and bool(self.session.notes.daily)

    def _copy_line(self) -> None:
        days = puzzles.streak(self.app, self.game)
        challenges.to_clipboard(self.app, daily.share_line(self.session.notes, self.session.undos, days))

    def _more(self) -> Iterator[Action]:
        app, session = self.app, self.session
        spoils = session.is_puzzle and not self.won
        yield "Review", self._review, sentences.REVIEW_SPOILS if spoils else sentences.REVIEW_HELP
        yield (
            "Dare a friend",
            lambda: challenges.dare(app, self.game, session),
            "A code that gives a friend this board and these dice.",
        )
        if self._place:
            yield "Put my name to it", self._ask_name, ""

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        session, side = self.session, self.frame(canvas)
        buttons = list(self.buttons(side, *self._more()))
        if session.is_puzzle and not self.won:
            place = side.bottom(theme.CONTROL)
            buttons.append(Button(place, sentences.UNDO_LABEL, self._undo, id=UNDO.name, shortcut=UNDO))
        elif self._solved_daily:
            place, text = side.bottom(theme.CONTROL), sentences.COPY_LINE_HELP
            buttons.append(Button(place, sentences.COPY_LINE_LABEL, self._copy_line, id="share", help=text))
        yield backing(side.rest)
        space = Space(inset(side.rest, theme.MARGIN, theme.PADDING), gap=theme.TIGHT)
        has_table = not (self._state.board.has_goal or session.is_trial or self.ending())
        if not (has_table or self.ending()):
            space.top((space.rest.height - TITLE_HEIGHT - PICTURE_SIZE - FIGURE_HEIGHT - VERDICT_HEIGHT) / 2)
        yield Label(space.top(TITLE_HEIGHT), self.title, theme.TITLE, theme.AMBER, MIDDLE)
        size = SMALL_PICTURE_SIZE if has_table else PICTURE_SIZE
        yield picture(centred(space.top(size).center, size), self._picture())
        if self._points is not None:
            figure = medals.best_words(self._level, self._points)
            if self._state.board.has_goal and not self._level.medals:
                figure = count(self._state.round, "round")
            yield Label(space.top(FIGURE_HEIGHT), figure, theme.FIGURE, align=MIDDLE)
        verdict = " ".join(self._verdict())
        if ending := self.ending():  # The maker's words come first, and ours are the small print.
            small_print = space.bottom(SMALL_PRINT_HEIGHT)
            yield Label(space.rest, ending, theme.LEAD, align=MIDDLE)
            yield Label(small_print, verdict, theme.SMALL, theme.MUTED, MIDDLE)
        else:
            yield Label(space.top(VERDICT_HEIGHT), verdict, theme.BODY, align=MIDDLE)
        if has_table:
            yield top_scores(space.rest, self.app.scores.table(self._level, session.league), self.record)
        yield from buttons

    def _picture(self) -> str:
        if self._medal:
            return f"ui/medal-{self._medal}"
        if move := self._capture():
            return self.board_view.monsters[move.monster].sprite
        return self.board_view.hero if self.won else self.board_view.things["exit"]

    def _verdict(self) -> Iterator[str]:
        state, points = self._state, self._points
        if points is None:
            yield self._how_far()
            return
        if self._solved_daily:
            days = puzzles.streak(self.app, self.game)
            yield sentences.STREAK(days=days) if days > 1 else sentences.SOLVED_TODAY
        if not state.board.has_goal:
            yield f"You lasted {count(state.rounds_survived, 'round')}."
        if self.session.notes.assisted:
            yield (
                sentences.NO_MEDAL_IN_PRACTICE
                if self.session.notes.practice
                else sentences.NO_MEDAL_WITH_HELP
            )
            return
        if self._medal:
            yield sentences.MEDAL_WON(medal=self._medal)
        ahead = ((name, needed) for name, needed in medals.needs(self._level).items() if needed > points)
        if goal := next(ahead, None):
            fewer = " or fewer" if state.board.exits else ""
            yield f"{goal[0].capitalize()} needs {medals.best_words(self._level, goal[1])}{fewer}."

    def _how_far(self) -> str:
        board, state = self._state.board, self._state
        if self.session.is_puzzle:
            return sentences.UNDO_IS_FREE
        if lanterns := len(board.lanterns):
            return f"You lit {lanterns - len(state.lanterns)} of {count(lanterns, 'lantern')}."
        return f"You lasted {count(state.rounds_survived, 'round')}."

    def _review(self) -> None:
        self._reviewed = True
        self.app.push(ReviewScene(self.app, self.game, self.session, self.session.is_trial))

    def _undo(self) -> None:
        self.session.undo()
        if self._reviewed:
            self.session.note(replace(self.session.notes, assisted=True))
        self.app.swap(self, scenes_of(self.game).play(self.app, self.session))

    def _ask_name(self) -> None:
        def accept(name: str) -> None:
            if not name:
                raise ValueError("Type a name, or cancel.")
            self.app.settings[preferences.PLAYER_NAME] = name
            self.app.scores.rename(self.record, name)

        name = self.app.settings[preferences.PLAYER_NAME]
        self.app.push(TextEntry(self.app, "Your name", name, accept, suggested=True))
