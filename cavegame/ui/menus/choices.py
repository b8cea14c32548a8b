"""What the players chose last, which every new cave starts with."""

from collections.abc import Mapping
from dataclasses import replace

from cavegame.options import (
    FORGIVING,
    HEARING,
    PlayMode,
    Temper,
    with_forgiving_hp,
)
from cavegame.ui.menus.party_slots import COMPUTER, PartySlots
from engine.core.level import Level
from engine.core.rules import Setup
from engine.storage.settings import Setting, Settings
from engine.ui import preferences

# Each value as it is stored, what the screen calls it, and what it means.
Offers = Mapping[str, tuple[str, str]]


def _setting(key: str, label: str, offers: Offers) -> Setting:
    """The first that is offered is the default."""
    values = tuple(map(str, offers))
    return Setting(key, values[0], values, label)


PHONES = "phones"  # No record keeps it, so that any game can go on with or without them.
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
    PHONES: ("Phones", "Each friend feels the cave on their own phone, and must tell the others."),
}
SENSES: Offers = {
    "on": (
        "With hearing",
        "You hear the monster, and it hears you. The caves under By the book stay silent.",
    ),
    "off": ("By the book", "The rules exactly as on the table."),
}
FORGIVENESS: Offers = {  # "small" is stored for the default, which is any game with hearing.
    "small": (
        "Yes",
        "A draught warns of traps, and a small team gets extra tokens. By the book stays as printed.",
    ),
    FORGIVING: ("Even by the book", "A draught warns of traps, and a small team gets extra tokens."),
    "book": ("No", "No draughts, and no extra tokens."),
}
TEMPERS: Offers = {
    Temper.HUNTING: ("Hunting by ear", "The monster follows the noise that you make."),
    Temper.RUTHLESS: ("Ruthless", "The monster knows where everyone is."),
    Temper.WANDERING: ("Wandering", "The monster roams at random."),
}
PLAY_MODE = _setting("cave_way", "Way to play", PLAY_MODES)
HEARD = _setting("cave_hearing", "Rules", SENSES)
STRICTNESS = _setting("cave_rules", "Forgiving", FORGIVENESS)
TEMPER = _setting("cave_temper", "Monster", TEMPERS)
OFFERS = {PLAY_MODE: PLAY_MODES, HEARD: SENSES, STRICTNESS: FORGIVENESS, TEMPER: TEMPERS}


def chosen(settings: Settings, setting: Setting) -> str:
    """Whoever has everything spoken plays with eyes closed, until they choose another way."""
    if setting is PLAY_MODE and settings.is_on(preferences.SPEECH) and not settings[Setting(setting.key, "")]:
        return PlayMode.EYES_CLOSED.value
    return settings[setting]


def choose(settings: Settings, setting: Setting, value: str) -> None:
    """Stored even if it is the default, so that it is known to have been chosen."""
    settings[Setting(setting.key, "")] = value


def mode_at_the_screen(settings: Settings) -> PlayMode:
    """With phones, it is how the game goes on if they are put away."""
    if (way := chosen(settings, PLAY_MODE)) != PHONES:
        return PlayMode(way)
    return PlayMode.EYES_CLOSED if settings.is_on(preferences.SPEECH) else PlayMode.LANTERN


def reseated(old: Setup, players: tuple[Mapping[str, str], ...]) -> Setup:
    """For the party that joined by phone. Forgiving's extra tokens go by its size."""
    new = replace(old, players=players)
    return replace(new, level=with_forgiving_hp(new, with_forgiving_hp(old, old.level, -1)))


def setup_for(level: Level, settings: Settings, seed: int, by_the_book: bool = False) -> Setup:
    players = tuple(
        {"color": seat.color, "ability": seat.ability.value}
        | ({"bot": "yes"} if seat.who == COMPUTER else {"name": seat.name} if seat.name else {})
        for seat in PartySlots(settings).taken
    )
    hearing = settings[HEARD] == "on" and not by_the_book
    forgiving = settings[STRICTNESS] == FORGIVING or (hearing and settings[STRICTNESS] != "book")
    options = {
        "way": mode_at_the_screen(settings).value,
        "rules": FORGIVING if forgiving else "book",
        "dm": settings[TEMPER],
    }
    setup = Setup(level, players, options | ({HEARING: "yes"} if hearing else {}), seed)
    return replace(setup, level=with_forgiving_hp(setup, level))
