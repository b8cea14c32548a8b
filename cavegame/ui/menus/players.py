"""Who plays, and how. Every change is kept at once, for all caves from now on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cavegame.rules.party import ABILITIES, COLOR_NAMES, COLORS, LONGEST_NAME, Ability
from cavegame.seating import HOLDER_NAMES, Holder
from cavegame.ui import sentences
from cavegame.ui.colors import TEAM_COLORS
from cavegame.ui.menus import choices
from cavegame.ui.menus.chosen_party import ChosenParty
from engine.core.words import tr
from engine.scenes.dialogs.text_entry import TextEntry
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import CHEVRONS, Button, Choice, Drawing, Label, Widget, WidgetState, backing

_PORTRAIT = 170
_ABILITY_ICON = 56


@dataclass(eq=False, repr=False)
class _Portrait(Choice):
    """A seat's colour, shown as the explorer who wears it."""

    paint: Callable[[Canvas, FRect], object] = field(kw_only=True)
    bare: bool = field(default=True, kw_only=True)

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.paint(canvas, self.rect)
        color = theme.AMBER if state.focused or state.hovered else theme.MUTED
        for way, chevron in CHEVRONS.items():
            at = (self.rect.centerx + way * (self.rect.width / 2 - theme.MARGIN), self.rect.centery)
            canvas.outline(centred(at, theme.WIDE), chevron, color, 15)
        if state.focused:
            self.draw_focus(canvas)


def _choice(app: App, rect: FRect, question: choices.Question) -> Choice:
    value = choices.chosen(app.settings, question)
    return Choice(
        rect,
        question.label(),
        question.setting.choices,
        value,
        partial(choices.choose, app.settings, question),
        names={stored: option.name() for stored, option in question.options.items()},
        help=question.options[value].meaning(),
        id=question.key,
        bare=True,
    )


class PlayersScene(Scene):
    backdrop, music = "cavegame/backdrop", "cavegame/music"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Players")
        self._party = ChosenParty(app.settings)
        self.focus = "who-2"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app = self.app
        space, (title, back) = self.page(canvas)
        yield title
        ways = space.bottom(theme.TEXT_ROW + theme.BUTTON)
        boxes = columns(space.rest, len(COLORS), theme.MARGIN)
        for number, (color, box) in enumerate(zip(self._party.holders, boxes, strict=True), 1):
            yield from self._seat(number, color, box)
        questions = [choices.PLAY_MODE, choices.WITH_HEARING, choices.FORGIVENESS, choices.TEMPER]
        for question, place in zip(questions, columns(ways, len(questions), theme.MARGIN), strict=True):
            if question is not choices.TEMPER or not choices.mode_at_the_screen(app.settings).has_human_dm:
                column = Space(place, gap=0)
                yield Drawing(column.top(theme.TEXT_ROW), "", partial(_paint_note, question.label()))
                yield _choice(app, column.rest, question)
        yield Button(back.rect, sentences.DONE(), self.back, id="done", primary=True)

    def _seat(self, number: int, color: str, box: FRect) -> Iterator[Widget]:
        party, space = self._party, Space(inset(box, theme.PADDING), gap=theme.GAP)
        holder, ability, may_hold = party.holders[color], party.abilities.get(color), party.may_hold(color)
        what, who, name = (space.bottom(theme.CONTROL) for _ in range(3))
        yield backing(box)
        paint = partial(_paint_explorer, color, ability)
        if ability:
            label, recolor = tr("Player {number}'s colour", number=number), partial(self._recolor, color)
            names = {each: name() for each, name in COLOR_NAMES.items()}
            yield _Portrait(
                space.rest, label, COLORS, color, recolor, names=names, id=f"color-{number}", paint=paint
            )
        else:
            yield Drawing(space.rest, "", paint)
            yield Drawing(name, "", partial(_paint_note, tr("Room for a friend")))
        if holder is Holder.PERSON:
            typed, rename = party.names[color], partial(party.rename, color)
            ask = TextEntry(self.app, sentences.YOUR_NAME(), typed, rename, LONGEST_NAME, suggested=True)
            about = tr("The screen shows your name. The narrator calls you by your colour.")
            yield Button(
                name, typed or tr("Add a name"), partial(self.app.push, ask), id=f"name-{number}", help=about
            )
        elif ability:
            yield Label(name, COLOR_NAMES[color](), theme.STRONG, TEAM_COLORS[color], MIDDLE)
        yield Choice(
            who,
            tr("Player {number}", number=number),
            may_hold,
            holder,
            partial(self._hand, color),
            names={each: HOLDER_NAMES[each]() for each in may_hold},
            id=f"who-{number}",
            bare=True,
            help=_about(holder, may_change=len(may_hold) > 1),
        )
        if ability:
            is_needed = sentences.NEEDS_CLAIRVOYANT() if ability is Ability.CLAIRVOYANT else ""
            yield Choice(
                what,
                tr("Player {number}'s ability", number=number),
                party.may_have(color),
                ability,
                partial(self._give, color),
                names={each: each.label for each in Ability},
                id=f"ability-{number}",
                bare=True,
                help=f"{ABILITIES[ability].meaning()} {is_needed}".strip(),
            )

    def _recolor(self, color: str, other: str) -> None:
        self._party.recolor(color, other)
        self._party.keep()

    def _hand(self, color: str, holder: str) -> None:
        self._party.hand(color, Holder(holder))
        self._party.keep()

    def _give(self, color: str, ability: str) -> None:
        party, gives_up_the_look = self._party, self._party.abilities[color] is Ability.CLAIRVOYANT
        party.give(color, Ability(ability))
        party.keep()
        for other, held in party.abilities.items():
            if gives_up_the_look and other != color and held is Ability.CLAIRVOYANT:
                takes_it_on = sentences.TAKES_IT_ON(name=COLOR_NAMES[other]())
                self.app.notices.show(f"{sentences.NEEDS_CLAIRVOYANT()} {takes_it_on}")


def _paint_explorer(color: str, ability: Ability | None, canvas: Canvas, rect: FRect) -> None:
    if ability:
        canvas.glow(rect.center, rect.height / 2, theme.mix(theme.BLACK, TEAM_COLORS[color], 0.3))
        icon = centred(rect.center, _ABILITY_ICON).move_to(bottomright=rect.bottomright)
        canvas.sprite(f"cavegame/ability-{ability}", icon)
    canvas.sprite(f"cavegame/explorer-{color}", centred(rect.center, _PORTRAIT), 1 if ability else 0.15)


def _about(holder: Holder, may_change: bool) -> str:
    if holder is Holder.LED:
        return tr("You play this explorer too. In the caves under By the book, the computer does.")
    return tr("Who plays this seat.") if may_change else tr("At least one seat needs a person.")


def _paint_note(words: str, canvas: Canvas, rect: FRect) -> None:
    canvas.text(words, rect, theme.SMALL, theme.MUTED, MIDDLE)
