"""Picking a cave, a party and a way to play."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect

from cavegame.options import PlayMode, Temper, with_forgiving_hp
from cavegame.rules.party import COLORS, Ability
from cavegame.team import sentences as team_sentences
from cavegame.ui import sentences
from cavegame.ui.menus.party_slots import COMPUTER, EMPTY, PartySlots
from cavegame.ui.menus.practice import PracticeScene
from cavegame.ui.play.tutorial import tutorial
from engine.core.level import Level
from engine.core.rules import Setup
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.new_game import NewGameScene
from engine.storage.settings import Setting, Settings
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Choice, Drawing, Label, Widget, backing, picture

# Each value as the record has it, what the screen calls it, and what it means.
Offers = Mapping[str, tuple[str, str]]
PLAY_MODES: Offers = {
    PlayMode.LANTERN: ("Lantern", "Eyes open: the screen shows only what the team has felt."),
    PlayMode.EYES_CLOSED: ("Eyes closed", "No map at all: a narrator, sounds and rumble carry the game."),
    PlayMode.DM: (
        "Dungeon Master",
        "One of you sees the whole cave and moves the monster. The others close their eyes.",
    ),
    PlayMode.DM_WINDOW: (
        "DM, two windows",
        "The Dungeon Master gets a window of their own, beside the players' Lantern.",
    ),
}
RULES: Offers = {
    "book": ("By the book", "The rules exactly as on the table."),
    "forgiving": (
        "Forgiving",
        "Extra tokens for small teams, a draught next to traps, and a growl when the monster is near.",
    ),
}
TEMPERS: Offers = {
    Temper.WANDERING: ("Wandering", "The monster roams at random."),
    Temper.HUNTING: ("Hunting by ear", "The monster follows the noise that you make."),
    Temper.RUTHLESS: ("Ruthless", "The monster knows where everyone is."),
}
PLAY_MODE = Setting("cave_way", PlayMode.LANTERN.value, tuple(map(str, PLAY_MODES)), "Way to play")
_CHOSEN_MODE = Setting(PLAY_MODE.key, "")  # Empty until one has been picked.
STRICTNESS = Setting("cave_rules", "book", tuple(RULES), "Rules")
TEMPER = Setting("cave_temper", Temper.HUNTING.value, tuple(map(str, TEMPERS)), "Monster")
LEVEL_CHOICE = "level"
IN_BRIEF = {
    Ability.CLAIRVOYANT: "See the whole cave for three seconds",
    Ability.TOOLKIT: "Disarm a trap next to you for good",
    Ability.FLASHBANG: "Halve the monster's next move",
    Ability.BEARTRAP: "The monster loses its next turn",
    Ability.TELEPORTER: "Swap places with a teammate",
    Ability.SHOES: "Everyone in the cave gets one extra roll",
    Ability.MIRROR: "Copy any teammate's ability",
}

_LEVEL_AREA_HEIGHT = 200
_PREVIEW_WIDTH = 290
_OPTIONS_WIDTH = 400
_LEVEL_CHOICE_HEIGHT = 52
_OPTION_HEIGHT = 60
_OPTION_GAP = 10
_SEAT_GAP = 14
_SEAT_HEAD_HEIGHT = 88
_PORTRAIT = 84
_ABILITY_ICON = 38
_BRIEF_STYLE = theme.Style(15)


def setup_for(level: Level, seats: PartySlots, settings: Settings, seed: int) -> Setup:
    players = tuple(
        {"color": seat.color, "ability": seat.ability.value}
        | ({"bot": "yes"} if seat.who == COMPUTER else {})
        for seat in seats.taken
    )
    setup = Setup(
        level,
        players,
        {"way": settings[PLAY_MODE], "rules": settings[STRICTNESS], "dm": settings[TEMPER]},
        seed,
    )
    return replace(setup, level=with_forgiving_hp(setup, level))


class CaveNewGameScene(NewGameScene):
    def __init__(self, app: App, game: Game, file: LevelFile | None, seed: int | None) -> None:
        super().__init__(app, game, file, seed)
        self._seats = PartySlots(app.settings)
        if app.settings.is_on(preferences.SPEECH) and not app.settings[_CHOSEN_MODE]:
            app.settings[PLAY_MODE] = PlayMode.EYES_CLOSED.value

    def enter(self) -> None:
        super().enter()
        choices = (widget for widget in self.controls if widget.id in (LEVEL_CHOICE, PLAY_MODE.key))
        self.app.speech.say(" ".join([*(choice.spoken for choice in choices), sentences.GO_UP]))

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app = self.app
        space, frame = self.page(canvas)
        yield from frame
        bottom, top = space.bottom(theme.BIG_CONTROL), Space(space.top(_LEVEL_AREA_HEIGHT), gap=theme.MARGIN)
        yield self.preview(top.left(_PREVIEW_WIDTH))
        options = Space(top.right(_OPTIONS_WIDTH), gap=_OPTION_GAP)
        yield replace(self.level_choice(top.top(_LEVEL_CHOICE_HEIGHT), "Cave"), id=LEVEL_CHOICE)
        yield backing(top.rest)
        about = Space(inset(top.rest, theme.PADDING, theme.PADDING), gap=theme.TIGHT / 2)
        if self.file.level and (best := scenes_of(self.game).best(app, self.file.level))[0]:
            line = Space(about.bottom(theme.TEXT_ROW), gap=theme.GAP)
            yield picture(line.left(theme.TEXT_ROW), best[1])
            yield Label(line.rest, f"Best escape: {best[0]}", theme.SMALL, theme.GOOD)
        yield self.description(about.rest)
        yield self._choice(options.top(_OPTION_HEIGHT), PLAY_MODE, PLAY_MODES)
        yield self._choice(options.top(_OPTION_HEIGHT), STRICTNESS, RULES)
        if not PlayMode(app.settings[PLAY_MODE]).has_human_dm:
            yield self._choice(options.top(_OPTION_HEIGHT), TEMPER, TEMPERS)
        for index, box in enumerate(columns(space.rest, len(self._seats.all), _SEAT_GAP)):
            yield from self._seat(index, box)
        practice = (
            "Practice room",
            lambda: app.push(PracticeScene(app)),
            "Learn the sound of every texture.",
        )
        yield from self.buttons(bottom, practice)

    def _choice(self, rect: FRect, setting: Setting, offers: Offers) -> Choice:
        values = {name: value for value, (name, _) in offers.items()}
        shown, meaning = offers[self.app.settings[setting]]

        def choose(name: str) -> None:
            self.app.settings[setting] = str(values[name])

        return Choice(rect, setting.label, list(values), shown, choose, help=meaning, id=setting.key)

    def _seat(self, index: int, box: FRect) -> Iterator[Widget]:
        seats, player = self._seats, f"Player {index + 1}"
        seat, space = seats.all[index], Space(inset(box, theme.PADDING, theme.PADDING), gap=theme.GAP)
        yield backing(box)
        head = Space(space.top(_SEAT_HEAD_HEIGHT), gap=theme.TIGHT)
        may_be = seats.may_be(index)
        text = "Who plays this seat." if len(may_be) > 1 else sentences.NEEDS_A_PERSON
        yield Choice(
            space.top(theme.CONTROL),
            player,
            may_be,
            seat.who,
            partial(seats.seat, index),
            id=f"who-{index}",
            bare=True,
            help=text,
        )
        if seat.who == EMPTY:
            yield Drawing(
                head.rest,
                "",
                lambda canvas, area: canvas.sprite(f"cavegame/explorer-{seat.color}", area, 0.2),
            )
            yield Label(
                space.rest, "Room for a friend,\nor for the computer", theme.SMALL, theme.MUTED, MIDDLE
            )
            return
        yield picture(head.left(_PORTRAIT), f"cavegame/explorer-{seat.color}")
        meaning = team_sentences.ABILITIES[seat.ability]
        yield Drawing(head.rest, "", partial(_paint_ability, seat.ability))
        yield Choice(
            space.top(theme.CONTROL),
            f"{player}'s colour",
            COLORS,
            seat.color,
            partial(seats.paint, index),
            id=f"color-{index}",
            bare=True,
        )
        offered = {ability.label: ability for ability in seats.abilities(index)}

        def give(label: str) -> None:
            before = list(seats.all)
            seats.give(index, offered[label])
            for other in seats.taken:
                if other not in before and other.color != seat.color and other.ability is Ability.CLAIRVOYANT:
                    self.app.notices.show(
                        f"{sentences.NEEDS_CLAIRVOYANT} {sentences.TAKES_IT_ON(name=other.color.capitalize())}"
                    )

        text = f"{meaning} {sentences.NEEDS_CLAIRVOYANT}" if seat.ability is Ability.CLAIRVOYANT else meaning
        yield Choice(
            space.top(theme.CONTROL),
            f"{player}'s ability",
            list(offered),
            seat.ability.label,
            give,
            id=f"ability-{index}",
            bare=True,
            help=text,
        )

    def tutorial(self) -> Scene:
        return tutorial(self.app, self.game)

    def leave(self) -> None:
        self._seats.keep()

    def setup_for(self, level: Level, seed: int) -> Setup:
        return setup_for(level, self._seats, self.app.settings, seed)


def _paint_ability(ability: Ability, canvas: Canvas, rect: FRect) -> None:
    space = Space(rect, gap=theme.TIGHT / 2)
    canvas.sprite(f"cavegame/ability-{ability}", space.top(_ABILITY_ICON))
    canvas.text(
        IN_BRIEF[ability],
        space.rest,
        _BRIEF_STYLE,
        theme.MUTED,
        MIDDLE,
        TOP,
    )
