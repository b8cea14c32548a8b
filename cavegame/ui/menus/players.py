"""Who plays, and how. Every change is kept at once, for all caves from now on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cavegame.options import LED
from cavegame.rules.party import ABILITIES, COLOR_NAMES, COLORS, LONGEST_NAME, Ability
from cavegame.ui import sentences
from cavegame.ui.colors import TEAM_COLORS
from cavegame.ui.menus import choices
from cavegame.ui.menus.party_slots import COMPUTER, EMPTY, PERSON, PartySlots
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
        self._seats = PartySlots(app.settings)
        self.focus = "who-1"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app = self.app
        space, (title, back) = self.page(canvas)
        yield title
        ways = space.bottom(theme.TEXT_ROW + theme.BUTTON)
        for index, box in enumerate(columns(space.rest, len(self._seats.all), theme.MARGIN)):
            yield from self._seat(index, box)
        questions = [choices.PLAY_MODE, choices.WITH_HEARING, choices.FORGIVENESS, choices.TEMPER]
        for question, place in zip(questions, columns(ways, len(questions), theme.MARGIN), strict=True):
            if question is not choices.TEMPER or not choices.mode_at_the_screen(app.settings).has_human_dm:
                column = Space(place, gap=0)
                yield Drawing(column.top(theme.TEXT_ROW), "", partial(_paint_note, question.label()))
                yield _choice(app, column.rest, question)
        yield Button(back.rect, sentences.DONE(), self.back, id="done", primary=True)

    def _seat(self, index: int, box: FRect) -> Iterator[Widget]:
        seats, number = self._seats, index + 1
        seat, space = seats.all[index], Space(inset(box, theme.PADDING), gap=theme.GAP)
        ability, who, name = (space.bottom(theme.CONTROL) for _ in range(3))
        yield backing(box)
        paint = partial(self._paint_seat, index)
        if seat.who == EMPTY:
            yield Drawing(space.rest, "", paint)
        else:
            recolor = partial(seats.recolor, index)
            yield _Portrait(
                space.rest,
                tr("Player {number}'s colour", number=number),
                COLORS,
                seat.color,
                recolor,
                names={color: COLOR_NAMES[color]() for color in COLORS},
                id=f"color-{index}",
                paint=paint,
            )
        if seat.who == PERSON:
            rename = partial(seats.rename, index)
            ask = TextEntry(self.app, sentences.YOUR_NAME(), seat.name, rename, LONGEST_NAME, suggested=True)
            label = seat.name or tr("Add a name")
            about = tr("The screen shows your name. The narrator calls you by your colour.")
            yield Button(name, label, partial(self.app.push, ask), id=f"name-{index}", help=about)
        elif seat.who == EMPTY:
            yield Drawing(name, "", partial(_paint_note, tr("Room for a friend")))
        else:
            yield Label(name, COLOR_NAMES[seat.color](), theme.STRONG, TEAM_COLORS[seat.color], MIDDLE)
        may_be = seats.may_be(index)
        yield Choice(
            who,
            tr("Player {number}", number=number),
            may_be,
            seat.who,
            partial(seats.seat, index),
            names={PERSON: tr("Person"), LED: tr("You lead"), COMPUTER: tr("Computer"), EMPTY: tr("Empty")},
            id=f"who-{index}",
            bare=True,
            help=_about(seat.who, may_be),
        )
        if seat.who != EMPTY:
            meaning = ABILITIES[seat.ability].meaning()
            yield Choice(
                ability,
                tr("Player {number}'s ability", number=number),
                seats.abilities(index),
                seat.ability,
                partial(self._give, index),
                names={each: each.label for each in Ability},
                id=f"ability-{index}",
                bare=True,
                help=f"{meaning} {sentences.NEEDS_CLAIRVOYANT()}"
                if seat.ability is Ability.CLAIRVOYANT
                else meaning,
            )

    def _give(self, index: int, ability: str) -> None:
        seats, before = self._seats, list(self._seats.all)
        seats.give(index, Ability(ability))
        for other in seats.taken:
            if other not in before and other is not seats.all[index] and other.ability is Ability.CLAIRVOYANT:
                takes_it_on = sentences.TAKES_IT_ON(name=COLOR_NAMES[other.color]())
                self.app.notices.show(f"{sentences.NEEDS_CLAIRVOYANT()} {takes_it_on}")

    def _paint_seat(self, index: int, canvas: Canvas, rect: FRect) -> None:
        seat, portrait = self._seats.all[index], centred(rect.center, _PORTRAIT)
        if seat.who == EMPTY:
            canvas.sprite(f"cavegame/explorer-{seat.color}", portrait, 0.15)
            return
        canvas.glow(rect.center, rect.height / 2, theme.mix(theme.BLACK, TEAM_COLORS[seat.color], 0.3))
        canvas.sprite(f"cavegame/explorer-{seat.color}", portrait)
        canvas.sprite(
            f"cavegame/ability-{seat.ability}",
            centred(rect.center, _ABILITY_ICON).move_to(bottomright=rect.bottomright),
        )


def _about(who: str, may_be: list[str]) -> str:
    if who == LED:
        return tr("You play this explorer too. In the caves under By the book, the computer does.")
    return tr("Who plays this seat.") if len(may_be) > 1 else tr("At least one seat needs a person.")


def _paint_note(words: str, canvas: Canvas, rect: FRect) -> None:
    canvas.text(words, rect, theme.SMALL, theme.MUTED, MIDDLE)
