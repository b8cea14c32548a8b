"""Who plays, and how. Every change is kept at once, for all caves from now on."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from cavegame.rules.party import COLORS, LONGEST_NAME, Ability
from cavegame.team import sentences as team_sentences
from cavegame.ui import sentences
from cavegame.ui.menus import choices
from cavegame.ui.menus.party_slots import EMPTY, PERSON, PartySlots
from cavegame.ui.modes import TEAM_COLORS
from engine.scenes.dialogs.text_entry import TextEntry
from engine.storage.settings import Setting
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, backing

_PORTRAIT = 150
_ABILITY_ICON = 56
_BUTTON_WIDTH = 280
_MORE_WIDTH = 620


def _choice(app: App, rect: FRect, setting: Setting) -> Choice:
    offers, value = choices.OFFERS[setting], choices.chosen(app.settings, setting)
    return Choice(
        rect,
        setting.label,
        setting.choices,
        value,
        partial(choices.choose, app.settings, setting),
        names={stored: name for stored, (name, _) in offers.items()},
        help=offers[value][1],
        id=setting.key,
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
        space, (title, _) = self.page(canvas)
        yield title
        bottom, ways = Space(space.bottom(theme.BIG_CONTROL)), space.bottom(theme.BIG_CONTROL)
        for index, box in enumerate(columns(space.rest, len(self._seats.all), theme.MARGIN)):
            yield from self._seat(index, box)
        settings = (choices.PLAY_MODE, choices.HEARD)
        for setting, place in zip(settings, columns(ways, len(settings), theme.MARGIN), strict=True):
            yield _choice(app, place, setting)
        yield Button(bottom.left(_BUTTON_WIDTH), sentences.DONE, self.back, id="done", primary=True)
        more = partial(app.push, MoreChoicesScene(app, self._seats))
        yield Button(bottom.right(_BUTTON_WIDTH), MoreChoicesScene.title, more, id="more")

    def _seat(self, index: int, box: FRect) -> Iterator[Widget]:
        seats, player = self._seats, f"Player {index + 1}"
        seat, space = seats.all[index], Space(inset(box, theme.PADDING), gap=theme.GAP)
        ability, who, name = (space.bottom(theme.CONTROL) for _ in range(3))
        yield backing(box)
        yield Drawing(space.rest, "", partial(self._paint_seat, index))
        if seat.who == PERSON:
            rename = partial(seats.rename, index)
            ask = TextEntry(self.app, sentences.YOUR_NAME, seat.name, rename, LONGEST_NAME, suggested=True)
            label = seat.name or sentences.ADD_NAME
            yield Button(
                name, label, partial(self.app.push, ask), id=f"name-{index}", help=sentences.NAME_HELP
            )
        elif seat.who == EMPTY:
            yield Drawing(name, "", _paint_room)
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


def _paint_room(canvas: Canvas, rect: FRect) -> None:
    canvas.text("Room for a friend", rect, theme.SMALL, theme.MUTED, MIDDLE)


class MoreChoicesScene(Scene):
    title = sentences.MORE_CHOICES
    backdrop = "cavegame/backdrop"

    def __init__(self, app: App, seats: PartySlots) -> None:
        super().__init__(app)
        self._seats = seats
        self.focus = choices.STRICTNESS.key

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app = self.app
        page, frame = self.page(canvas)
        yield from frame
        space = Space(
            centred(page.rest.center, _MORE_WIDTH, page.rest.height - 2 * theme.WIDE), theme.PADDING
        )
        yield _choice(app, space.top(theme.BIG_CONTROL), choices.STRICTNESS)
        if not choices.mode_at_the_screen(app.settings).has_human_dm:
            yield _choice(app, space.top(theme.BIG_CONTROL), choices.TEMPER)
        for index, seat in enumerate(self._seats.all):
            if seat.who != EMPTY:
                label, paint = f"Player {index + 1}'s colour", partial(self._seats.paint, index)
                yield Choice(
                    space.top(theme.BIG_CONTROL), label, COLORS, seat.color, paint, id=f"color-{index}"
                )
