"""Picking a board, or a challenge."""

from collections.abc import Iterator
from datetime import date

from pygame import FRect

from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.new_game import NewGameScene
from engine.scenes.menus.score_tables import ScoresScene, top_scores
from engine.session.notes import Notes
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Drawing, Widget, backing
from monsterchase.levels import challenge
from monsterchase.ui import medals
from monsterchase.ui.story import StoryScene
from monsterchase.ui.tutorial import tutorial

SIDE_WIDTH, ROW_HEIGHT, SCORES_BUTTON_HEIGHT = 440, 50, 40
DESCRIPTION_HEIGHT, MEDALS_HEIGHT, MEDAL_SIZE = 92, 64, 50


class ChaseNewGameScene(NewGameScene):
    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app, level = self.app, self.file.level
        space, frame = self.page(canvas)
        yield from frame
        bottom = space.bottom(theme.BIG_CONTROL)
        side = Space(space.right(SIDE_WIDTH), gap=theme.PADDING)
        choice = space.bottom(ROW_HEIGHT)
        yield self.preview(space.rest)
        daily, code = columns(side.bottom(ROW_HEIGHT), 2)
        yield backing(side.rest)
        about = Space(inset(side.rest, theme.MARGIN), gap=theme.GAP)
        yield self.description(about.top(DESCRIPTION_HEIGHT))
        if level:
            scores = app.scores.table(level)
            if level.medals:
                yield _medals(about.top(MEDALS_HEIGHT), level, scores[0].points if scores else 0)
            tables = about.bottom(SCORES_BUTTON_HEIGHT)
            yield top_scores(about.rest, scores)
            text = "Every table with its replays, and your statistics."
            yield Button(
                tables,
                "All scores",
                lambda: app.push(ScoresScene(app, self.game, level)),
                id="all_scores",
                help=text,
            )
        yield Button(
            daily,
            "Daily challenge",
            self._daily,
            id="daily",
            help="Today's board and dice are the same for everyone.",
        )
        yield Button(
            code,
            "A friend's code",
            self._ask_code,
            id="code",
            help="Play the board and the dice that a friend had.",
        )
        yield self.level_choice(choice, "Board")
        yield from self.buttons(
            bottom, ("Story", lambda: app.push(StoryScene(app, lambda: None)), "See the opening again.")
        )

    def tutorial(self) -> Scene:
        return tutorial(self.app, self.game)

    def _challenge(self, setup: Setup, notes: Notes) -> None:
        match = Match(self.game.rules, setup)
        match.notes = notes.texts()
        self.app.go_home(scenes_of(self.game).start(self.app, match))

    def _daily(self) -> None:
        today = date.today()
        self._challenge(
            challenge.daily(today, self.app.library.as_shipped(self.game)), Notes(daily=today.isoformat())
        )

    def _ask_code(self) -> None:
        def accept(code: str) -> None:
            self._challenge(
                challenge.from_code(code, self.app.library.as_shipped(self.game)), Notes(from_code=True)
            )

        self.app.push(TextEntry(self.app, "Type or paste the code", "", accept, longest=30_000))


def _medals(rect: FRect, level: Level, best: int) -> Drawing:
    goals = list(zip(medals.MEDALS, level.medals, strict=True))

    def paint(canvas: Canvas, area: FRect) -> None:
        for (name, points), box in zip(goals, columns(area, len(goals)), strict=True):
            space, won = Space(box, gap=theme.TIGHT), best >= points
            canvas.sprite(
                f"ui/medal-{name}",
                centred(space.left(MEDAL_SIZE).center, MEDAL_SIZE),
                alpha=1 if won else 0.55,
            )
            canvas.text(
                f"{points}\n{'won' if won else name}",
                space.rest,
                theme.SMALL,
                theme.GOOD if won else theme.MUTED,
            )

    return Drawing(rect, ", ".join(f"{name} at {points}" for name, points in goals).capitalize(), paint)
