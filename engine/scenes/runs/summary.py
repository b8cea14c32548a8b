"""Beside a run's last picture: its score, its story, and the ways into the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from engine.core.run import Outcome
from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.run_look import draw_sprites
from engine.scenes.runs import sentences, wording
from engine.session.session import Session
from engine.storage.run_file import RunFile
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.clipboard import copy
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Label, Widget, backing
from engine.ui.widgets.listing import Listing, ListRow

STORY_ROWS, KIT_HEIGHT = (5, 12), 64


class Summary:
    def __init__(
        self,
        app: App,
        file: RunFile,
        levels: Sequence[Session[Any, Any] | None],
        again: Callable[[int, str], object],
        go_over: Callable[[int], object],
    ) -> None:
        """A level is None if its record cannot be read. `again` takes a tier and a kit."""
        self.app, self.file, self.game, self.rules = app, file, file.game, file.rules
        self._levels, self._again, self._go_over = levels, again, go_over
        self._look = scenes_of(file.game).run_look
        self._story_row = len(levels) - 1

    def caption(self, tells_story: bool) -> str:
        """Of the story's picked line, or else of the whole run."""
        run, last = self.file.run, None if tells_story else self._levels[-1]
        epilogue = self._look.epilogue(run, last) if last else ""
        return epilogue or self.rules.recount(run.chapters[self._story_row])

    def build(self, column: FRect, leave: Callable[[], object]) -> Iterator[Widget]:
        run, rules = self.file.run, self.rules
        space = Space(inset(column, theme.MARGIN, theme.PADDING), gap=theme.TIGHT)
        yield backing(column)
        plan = f"{wording.plan_words(rules, run.plan)} \u00b7 {wording.progress_words(rules, run.plan, run.depth)}"
        yield Label(space.top(theme.TEXT_ROW), plan, theme.BODY, theme.MUTED, MIDDLE)
        yield Label(space.top(theme.BUTTON), rules.score_text(run.standing.score), theme.FIGURE, align=MIDDLE)
        verdict, color = self._verdict()
        yield Label(space.top(theme.TEXT_ROW), verdict, theme.STRONG, color, MIDDLE)
        share, back = columns(space.bottom(theme.CONTROL), 2)
        other_kit = self._other_kit(space)
        again = self._again_answer()
        lead = space.bottom(theme.BUTTON)
        if again.help:
            yield Label(space.bottom(theme.TEXT_ROW), again.help, theme.SMALL, theme.LAMPLIGHT, MIDDLE)
        yield self._story(space.rest)
        yield again.button(lead, primary=True)
        yield from other_kit
        yield Answer(
            sentences.COPY_LINE(), self._share, sentences.COPY_LINE_HELP(), id="share", icon="share"
        ).button(share)
        yield Answer(tr("Back"), leave, id="back", icon="back").button(back)

    def _verdict(self) -> tuple[str, theme.Color]:
        run = self.file.run
        best = self.app.person.runs.best(self.game.id, *run.plan[1:])
        if not self.file.is_ranked:
            return sentences.NOT_RANKED(), theme.MUTED
        if not (best and best.score):
            return "", theme.MUTED
        if self.file.is_record:
            return sentences.NEW_BEST(), theme.GOOD
        if best == (run.standing.outcome, run.standing.score, run.depth):
            return sentences.OWN_BEST(), theme.GOOD
        return wording.best_words(self.rules, run.plan, best), theme.MUTED

    def _again_answer(self) -> Answer:
        """A harder run after a win, or else the same again."""
        rules, (_, tier, kit) = self.rules, self.file.run.plan
        if self.file.run.standing.outcome is Outcome.WON and tier < len(rules.tiers):
            harder = partial(self._again, tier + 1, kit)
            return Answer(sentences.NEXT_TIER(), harder, rules.tiers[tier](), id="again", icon="next")
        return Answer(sentences.ANOTHER_GO(), partial(self._again, tier, kit), id="again", icon="again")

    def _other_kit(self, space: Space) -> list[Widget]:
        """One that has never been played to an end, or else one that has yet to win at this tier."""
        rules, (_, tier, kit), best = self.rules, self.file.run.plan, self.app.person.runs.best
        tiers, others = range(1, len(rules.tiers) + 1), [each for each in rules.kits if each != kit]
        untried = [each for each in others if not any(best(self.game.id, at, each) for at in tiers)]
        bests = {each: best(self.game.id, tier, each) for each in others}
        unwon = [each for each, result in bests.items() if not result or result.outcome != Outcome.WON]
        if not (other := next(iter(untried or unwon), "")):
            return []
        card = rules.kits[other]
        label = (
            tr("Not yet tried: {kit}", kit=card.title)
            if untried
            else tr("Yet to win here: {kit}", kit=card.title)
        )

        def paint(canvas: Canvas, rect: FRect) -> None:
            line = Space(inset(rect, theme.PADDING, theme.THIN), gap=theme.GAP)
            draw_sprites(canvas, line.left(theme.BIG_CONTROL), list(dict.fromkeys(card.sprites)))
            words = Space(line.rest, gap=0)
            canvas.text(label, words.top(22), theme.Style(18, "bold"))
            canvas.text(str(card.text), words.rest, theme.SMALL, theme.LAMPLIGHT)

        start, place = partial(self._again, tier, other), space.bottom(KIT_HEIGHT)
        return [Button(place, label, start, id="other kit", help=str(card.text), paint=paint)]

    def _story(self, rect: FRect) -> Widget:
        run, look = self.file.run, self._look
        lines = [
            ListRow(
                level.match.setup.level.name if level else str(number),
                self.rules.recount(chapter),
                "ui/tick" if chapter.won else "ui/icons/no",
            )
            for number, (chapter, level) in enumerate(zip(run.chapters, self._levels, strict=True), 1)
        ]

        def paint_note(canvas: Canvas, space: Space, index: int) -> None:
            note, level = space.right(space.rest.width * 0.5), self._levels[index]
            if not (
                level and look.draw_chapter(canvas, note.inflate(0, theme.THIN), run.chapters[index], level)
            ):
                canvas.text(lines[index].note, note, theme.SMALL)

        return Listing(
            rect,
            sentences.STORY(),
            lines,
            self._story_row,
            partial(setattr, self, "_story_row"),
            lambda: self._go_over(self._story_row),
            id="story",
            help=sentences.STORY_HELP(),
            row_height=(rect.height - 2 * theme.GAP) // min(max(len(lines), STORY_ROWS[0]), STORY_ROWS[1]),
            paint_note=paint_note,
        )

    def _share(self) -> None:
        """The line is shown too, for whoever has no clipboard."""
        line = wording.line_for_a_friend(self.game.id, self.rules, self.file.run)
        title = sentences.COPIED() if copy(line) else sentences.COPY_LINE()
        self.app.push(Dialog(self.app, title, line))
