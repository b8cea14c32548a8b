"""After a run: how it ended, what it was worth, and what to do next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core.words import tr, tr_n
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.ending_picture import FIRELIGHT, SUNLIGHT, Actor, Picture
from engine.scenes.game_scenes import scenes_of
from engine.scenes.play.results import ONWARD, ResultsScene
from engine.session.seats import PLAYER
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space
from engine.ui.render.canvas import MIDDLE
from engine.ui.render.photos import PHOTO
from engine.ui.widgets import Label, Widget
from monsterchase import narration
from monsterchase.levels import daily, medals
from monsterchase.rules import rounds
from monsterchase.rules.events import Caught, MonsterMoved
from monsterchase.rules.state import Ending
from monsterchase.session import ChaseSession
from monsterchase.ui import challenges, journey, ladder, puzzles, sentences
from monsterchase.ui.board import looks
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.controls import UNDO
from monsterchase.ui.review import ReviewScene

VERDICT_HEIGHT = 54
# The light on an actor's head and feet.
_MORNING = ((255, 246, 232), (226, 196, 190))
_RED_GLARE = ((255, 226, 214), (170, 120, 136))
_LOOMING = (theme.WHITE, (44, 14, 34))
_MIST = ((110, 66, 80), (190, 130, 104))
_MOONLIGHT = ((214, 226, 246), (170, 160, 170))


class ChaseResultsScene(ResultsScene):
    session: ChaseSession
    board_view: ChaseBoardView

    def __init__(self, app: App, game: Game, session: ChaseSession) -> None:
        level, state = (
            session.par.work_out() if session.par else session.match.setup.level,
            session.match.state,
        )
        self._level, self._state = level, state
        self._points = session.rank().points if session.earns_medal else None  # That count for a medal.
        self._medal = medals.medal(level, self._points)
        super().__init__(app, game, session, ChaseBoardView(app, level, state))
        self.board_view.has_dice_row = False
        self.board_view.set_to(state, session.history(PLAYER))
        self.ambience = self.board_view.place.ambience
        earlier = (each.points for each in app.scores.table(level) if each.record != self.record)
        self._best = max(earlier, default=None)
        if session.par:  # Other games had other marks, so only their medals can be compared.
            held = journey.best_medal(app, session.match.setup.level, but_for=self.record)
            self._best = medals.needs(level).get(held)
        is_apart = not (session.earns_medal or session.notes.assisted)  # Then its own table is shown instead.
        self.ladder = None if is_apart else ladder.climbed(level, self._points, self._best)
        self.is_record &= not (session.is_puzzle or session.notes.assisted)
        self._solved_daily = self.won and session.is_puzzle and bool(session.notes.daily)
        self.title = self._title()
        self._reviewed = False

    @property
    def won(self) -> bool:
        """A board with no goal nearly always ends in a capture, so there a medal counts."""
        return self._state.result is Ending.WON or (not self._state.board.has_goal and bool(self._medal))

    @property
    def celebrates(self) -> bool:
        return self._state.result is Ending.WON

    @property
    def _has_sunk_all(self) -> bool:
        return rounds.all_sunk(self._state.board, self._state.position)

    def _title(self) -> str:
        if self.is_record:
            return sentences.RECORD_TITLE()
        if self._state.result is not Ending.WON:
            return sentences.CAUGHT_TITLE() if self._capture() else sentences.LATE_TITLE()
        if self.session.is_puzzle:
            return sentences.SOLVED_TITLE()
        if self._has_sunk_all:
            return sentences.SUNK_TITLE()
        return sentences.ESCAPED_TITLE() if self._state.board.exits else sentences.DAWN_TITLE()

    def _capture(self) -> MonsterMoved | None:
        match self.session.match.steps[-1].events:
            case (*_, MonsterMoved() as move, Caught()):
                return move
        return None

    def picture(self) -> Picture:
        """The runner and the monster in it are the level's own."""
        hero = self.board_view.hero
        monsters = [
            each.sprite for each in sorted(self.board_view.monsters, key=lambda each: -each.full_size)
        ]
        is_photo = hero.startswith(PHOTO)
        sitting, running = (
            hero if is_photo else f"monsterchase/ending-{pose}" for pose in ("sitting", "running")
        )
        if move := self._capture():
            sprite = self.board_view.monster(move.monster).sprite
            if self.board_view.is_gentle:
                friend = Actor(sprite, 720, 400, 640, faces_left=True, light=_MORNING, comes_from=(90, 0))
                runner = Actor(sitting, 330, 300, 632, light=_MORNING, rim=SUNLIGHT)
                return Picture("monsterchase/ending-caught", sentences.TAGGED_PICTURE(), [friend, runner])
            captor = Actor(
                sprite, 700, 580, 604, faces_left=True, light=_LOOMING, rim=FIRELIGHT, comes_from=(90, 0)
            )
            runner = Actor(sitting, 270, 270, 632, light=_RED_GLARE, rim=FIRELIGHT)
            return Picture("monsterchase/ending-caught", sentences.CAUGHT_PICTURE(), [captor, runner])
        if self._state.result is not Ending.WON:
            runner = Actor(hero, 430, 300, 626, light=_MOONLIGHT, comes_from=(-90, 0))
            return Picture("monsterchase/ending-late", sentences.LATE_PICTURE(), [runner])
        runner = Actor(sitting, 470, 340, 626, light=_MORNING, rim=SUNLIGHT)
        if self._has_sunk_all:
            bog = Actor(looks.BOG, 900, 230, 670, light=_MORNING)
            return Picture("monsterchase/ending-dawn", sentences.SUNK_PICTURE(), [bog, runner])
        if self._state.board.exits:
            runner = Actor(running, 600, 340, light=_MORNING, rim=SUNLIGHT, comes_from=(-220, 0))
            return Picture("monsterchase/ending-escaped", sentences.ESCAPED_PICTURE(), [runner])
        leaving = [
            Actor(each, 930, 190, 566, light=_MIST, opacity=0.5, comes_from=(-70, 0)) for each in monsters
        ]
        return Picture("monsterchase/ending-dawn", sentences.DAWN_PICTURE(), [*leaving[:1], runner])

    def story(self) -> tuple[str, str]:
        state, last = self._state, self.session.match.steps[-1].events[-1]
        happened = narration.tell(last, narration.roster_names(state), state.board)
        if not (move := self._capture()):
            return happened, ""
        gap = tr_n(
            "It was {count} step away, and had a {pips}.",
            "It was {count} steps away, and had a {pips}.",
            len(move.path) - 1,
            pips=move.pips,
        )
        return happened, f"{gap} {state.roster[move.monster].habit()}"

    def build_worth(self, space: Space) -> Iterator[Widget]:
        yield from self.build_figure(space, self._figure())
        yield from self.build_ladder(space)
        if verdict := "\n".join(self._verdict()):
            yield Label(space.top(VERDICT_HEIGHT), verdict, align=MIDDLE)
        if not (self.ladder or self.session.is_puzzle):
            yield from self.build_table(space)

    def _figure(self) -> str:
        state, points = self._state, self.result.points
        if points is not None:
            by_rounds = state.board.has_goal and not self._level.medals
            played = tr_n("{count} round", "{count} rounds", state.round)
            return played if by_rounds else medals.best_words(self._level, points)
        if (lanterns := len(state.board.lanterns)) and "lantern" not in state.board.names:
            return tr_n("{count} lantern lit", "{count} lanterns lit", lanterns - len(state.lanterns))
        return tr("Round {round}", round=state.round)

    def _verdict(self) -> Iterator[str]:
        notes = self.session.notes
        if self.session.is_puzzle and not self.won:
            yield sentences.UNDO_IS_FREE()
            return
        if self._solved_daily:
            days = puzzles.streak(self.app, self.game)
            yield sentences.STREAK(days) if days > 1 else sentences.SOLVED_TODAY()
        if notes.assisted:
            yield sentences.NO_MEDAL_IN_PRACTICE() if notes.practice else sentences.NO_MEDAL_WITH_HELP()
            return
        if self._medal:
            yield sentences.MEDAL_WON[self._medal]()
        elif not self._state.board.has_goal:
            yield tr_n("You lasted {count} round.", "You lasted {count} rounds.", self._state.rounds_survived)
        if not self.session.earns_medal:
            yield from [sentences.NO_MEDAL_APART()] if self._level.medals else []
        elif self.session.par:
            yield self.session.par.words()
        elif goal := ladder.next_goal(self._level, self._points, self._best):
            yield goal

    def go_over(self) -> Answer:
        spoils = self.session.is_puzzle and not self.won
        return Answer(
            sentences.REVIEW(), self._review, sentences.REVIEW_SPOILS() if spoils else sentences.REVIEW_HELP()
        )

    def ways_on(self) -> Sequence[Answer]:
        if self.session.is_puzzle and not self.won:
            return [Answer(sentences.UNDO_LABEL(), self._undo, shortcut=UNDO, id=UNDO.name), self.again()]
        if self._state.result is not Ending.WON:
            return [self.again(), self.onward()] if self.won else [self.again()]
        if self._solved_daily:
            share = Answer(
                sentences.COPY_LINE_LABEL(), self._copy_line, sentences.COPY_LINE_HELP(), id="share"
            )
            return [self.onward(), share]
        is_mastered = self.session.is_puzzle or self._medal == medals.MEDALS[-1]
        return [self.onward()] if is_mastered else [self.onward(), self.again()]

    def onward(self) -> Answer:
        difficulty = self.session.match.notes.get(puzzles.DIFFICULTY, "")
        if self.won and difficulty in sentences.DIFFICULTIES:
            another = partial(puzzles.play_new, self.app, self.game, difficulty)
            return Answer(sentences.ANOTHER_PUZZLE(), another, id=ONWARD)
        return super().onward()

    def _copy_line(self) -> None:
        days = puzzles.streak(self.app, self.game)
        challenges.to_clipboard(self.app, daily.share_line(self.session.notes, self.session.undos, days))

    def more(self) -> Iterator[Answer]:
        dare = partial(challenges.dare, self.app, self.game, self.session)
        yield Answer(
            tr("Dare a friend"),
            dare,
            tr("A code that gives a friend this board and these dice."),
            icon="share",
        )

    def _review(self) -> None:
        self._reviewed = True
        self.app.push(ReviewScene(self.app, self.game, self.session, self.session.is_trial))

    def _undo(self) -> None:
        self.session.undo()
        if self._reviewed:
            self.session.note(replace(self.session.notes, assisted=True))
        self.app.swap(self, scenes_of(self.game).play(self.app, self.session))
