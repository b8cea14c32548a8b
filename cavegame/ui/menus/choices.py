"""What the players chose last, which every new cave starts with."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cavegame.options import FORGIVING, HEARING, ITSELF, ROLLS, PlayMode, Temper, with_forgiving_hp
from cavegame.ui.menus.chosen_party import ChosenParty
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.words import Message
from engine.storage.settings import Setting, Settings
from engine.ui import preferences

PHONES = "phones"  # No record keeps it, so that any game can go on with or without them.


class Option(NamedTuple):
    name: Message
    meaning: Message


class Question(NamedTuple):
    """A setting whose every option is explained. The first option is the default."""

    key: str
    label: Message
    options: Mapping[str, Option]  # By the value that is stored.

    @property
    def setting(self) -> Setting:
        values = tuple(map(str, self.options))
        return Setting(self.key, values[0], values)


PLAY_MODE = Question(
    "cave_way",
    Message("Way to play"),
    {
        PlayMode.LANTERN: Option(
            Message("Lantern"), Message("Eyes open: the screen shows only what the team has felt.")
        ),
        PlayMode.EYES_CLOSED: Option(
            Message("Eyes closed"), Message("No map at all: a narrator, sounds and rumble carry the game.")
        ),
        PlayMode.DM: Option(
            Message("Dungeon Master"),
            Message("One of you sees the whole cave and moves the monster. The others close their eyes."),
        ),
        PlayMode.DM_WINDOW: Option(
            Message("DM, two windows"),
            Message("The Dungeon Master gets a window of their own, beside the players' Lantern."),
        ),
        PHONES: Option(
            Message("Phones"),
            Message("Each friend feels the cave on their own phone, and must tell the others."),
        ),
    },
)
WITH_HEARING = Question(
    "cave_hearing",
    Message("Rules"),
    {
        "on": Option(
            Message("With hearing"),
            Message("You hear the monster, and it hears you. The caves under By the book stay silent."),
        ),
        "off": Option(Message("By the book"), Message("The rules exactly as on the table.")),
    },
)
FORGIVENESS = Question(
    "cave_rules",
    Message("Forgiving"),
    {
        "small": Option(  # Stored for the default, which is any game with hearing and a clock.
            Message("As usual"),
            Message("Draughts and extra tokens help, but not by the book, nor in caves with a lamp."),
        ),
        FORGIVING: Option(
            Message("Everywhere"),
            Message("A draught warns of traps, and a small team gets extra tokens."),
        ),
        "book": Option(Message("No"), Message("No draughts, and no extra tokens.")),
    },
)
TEMPER = Question(
    "cave_temper",
    Message("Monster"),
    {
        Temper.HUNTING: Option(
            Message("Hunting by ear"), Message("The monster follows the noise that you make.")
        ),
        Temper.RUTHLESS: Option(Message("Ruthless"), Message("The monster knows where everyone is.")),
        Temper.WANDERING: Option(Message("Wandering"), Message("The monster roams at random.")),
    },
)


def chosen(settings: Settings, question: Question) -> str:
    """Whoever has everything spoken plays with eyes closed, until they choose another way."""
    if (
        question is PLAY_MODE
        and settings.is_on(preferences.SPEECH)
        and not settings[Setting(question.key, "")]
    ):
        return PlayMode.EYES_CLOSED.value
    return settings[question.setting]


def choose(settings: Settings, question: Question, value: str) -> None:
    """Stored even if it is the default, so that it is known to have been chosen."""
    settings[Setting(question.key, "")] = value


def mode_at_the_screen(settings: Settings) -> PlayMode:
    """With phones, it is how the game goes on if they are put away."""
    if (way := chosen(settings, PLAY_MODE)) != PHONES:
        return PlayMode(way)
    return PlayMode.EYES_CLOSED if settings.is_on(preferences.SPEECH) else PlayMode.LANTERN


def party(settings: Settings, by_the_book: bool = False) -> tuple[dict[str, str], ...]:
    return ChosenParty(settings, by_the_book).players()


def options_for(settings: Settings, by_the_book: bool = False, has_lamp: bool = True) -> dict[str, str]:
    hearing = chosen(settings, WITH_HEARING) == "on" and not by_the_book
    forgiveness = chosen(settings, FORGIVENESS)
    forgiving = forgiveness == FORGIVING or (hearing and not has_lamp and forgiveness != "book")
    options = {
        "way": mode_at_the_screen(settings).value,
        "rules": FORGIVING if forgiving else "book",
        "dm": chosen(settings, TEMPER),
    }
    return options | ({HEARING: "yes"} if hearing else {}) | ({} if by_the_book else {ROLLS: ITSELF})


def setup_for(level: Level, settings: Settings, seed: int, by_the_book: bool = False) -> Setup:
    options = options_for(settings, by_the_book, bool(level.rules["rounds"]))
    setup = Setup(level, party(settings, by_the_book), options, seed)
    return replace(setup, level=with_forgiving_hp(setup, level))
