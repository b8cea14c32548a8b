"""Who plays, and how. Every change is kept at once, for all caves from now on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cavegame.rules.party import COLORS, LONGEST_NAME, Ability
from cavegame.team import sentences as team_sentences
from cavegame.ui import sentences
from cavegame.ui.colors import TEAM_COLORS
from cavegame.ui.menus import choices
from cavegame.ui.menus.party_slots import EMPTY, PERSON, PartySlots
from engine.scenes.dialogs.text_entry import TextEntry
from engine.storage.settings import Setting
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


def _choice(app: App, rect: FRect, setting: Setting) -> Choice:
    offers, value = choices.OFFERS[setting], choices.chosen(app.settings, setting)
    return Choice(
        rect,
        str(setting.label),
        setting.choices,
        value,
        partial(choices.choose, app.settings, setting),
        names={stored: name for stored, (name, _) in offers.items()},
        help=offers[value][1],
        id=setting.key,
        bare=True,
    )


class PlayersScene(Scene):
    title = sentences.PLAYERS_TITLE
    backdrop, music = "cavegame/backdrop", "cavegame/music"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seats = PartySlots(app.settings)
        self.focus = "who-1"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app = self.app
        space, (title, back) = self.page(canvas)
        yield title
        ways = space.bottom(theme.TEXT_ROW + theme.BUTTON)
        for index, box in enumerate(columns(space.rest, len(self._seats.all), theme.MARGIN)):
            yield from self._seat(index, box)
        settings = [choices.PLAY_MODE, choices.HEARD, choices.STRICTNESS, choices.TEMPER]
        for setting, place in zip(settings, columns(ways, len(settings), theme.MARGIN), strict=True):
            if setting is not choices.TEMPER or not choices.mode_at_the_screen(app.settings).has_human_dm:
                column = Space(place, gap=0)
                yield Drawing(column.top(theme.TEXT_ROW), "", partial(_paint_note, str(setting.label)))
                yield _choice(app, column.rest, setting)
        yield Button(back.rect, sentences.DONE, self.back, id="done", primary=True)

    def _seat(self, index: int, box: FRect) -> Iterator[Widget]:
        seats, player = self._seats, f"Player {index + 1}"
        seat, space = seats.all[index], Space(inset(box, theme.PADDING), gap=theme.GAP)
        ability, who, name = (space.bottom(theme.CONTROL) for _ in range(3))
        yield backing(box)
        paint = partial(self._paint_seat, index)
        if seat.who == EMPTY:
            yield Drawing(space.rest, "", paint)
        else:
            recolor = partial(seats.paint, index)
            yield _Portrait(
                space.rest,
                f"{player}'s colour",
                COLORS,
                seat.color,
                recolor,
                id=f"color-{index}",
                paint=paint,
            )
        if seat.who == PERSON:
            rename = partial(seats.rename, index)
            ask = TextEntry(self.app, sentences.YOUR_NAME, seat.name, rename, LONGEST_NAME, suggested=True)
            label = seat.name or sentences.ADD_NAME
            yield Button(
                name, label, partial(self.app.push, ask), id=f"name-{index}", help=sentences.NAME_HELP
            )
        elif seat.who == EMPTY:
            yield Drawing(name, "", partial(_paint_note, "Room for a friend"))
        else:
            yield Label(name, seat.color.capitalize(), theme.STRONG, TEAM_COLORS[seat.color], MIDDLE)
        may_be = seats.may_be(index)
        text = "Who plays this seat." if len(may_be) > 1 else sentences.NEEDS_A_PERSON
        yield Choice(
            who, player, may_be, seat.who, partial(seats.seat, index), id=f"who-{index}", bare=True, help=text
        )
        if seat.who != EMPTY:
            meaning = team_sentences.ABILITIES[seat.ability]
            yield Choice(
                ability,
                f"{player}'s ability",
                seats.abilities(index),
                seat.ability,
                partial(self._give, index),
                names={each: each.label for each in Ability},
                id=f"ability-{index}",
                bare=True,
                help=f"{meaning} {sentences.NEEDS_CLAIRVOYANT}"
                if seat.ability is Ability.CLAIRVOYANT
                else meaning,
            )

    def _give(self, index: int, ability: str) -> None:
        seats, before = self._seats, list(self._seats.all)
        seats.give(index, Ability(ability))
        for other in seats.taken:
            if other not in before and other is not seats.all[index] and other.ability is Ability.CLAIRVOYANT:
                takes_it_on = sentences.TAKES_IT_ON(name=other.color.capitalize())
                self.app.notices.show(f"{sentences.NEEDS_CLAIRVOYANT} {takes_it_on}")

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


def _paint_note(words: str, canvas: Canvas, rect: FRect) -> None:
    canvas.text(words, rect, theme.SMALL, theme.MUTED, MIDDLE)
