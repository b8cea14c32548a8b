"""One row of looks and sounds for each kind of tile, of monster and of charm, by the name in its row of rules.

Sprites are in assets/art/monsterchase, and sounds in assets/sounds/monsterchase. A kind that has no row yet
can be played all the same, in a stand-in's looks.
"""

import colorsys
import math
from collections.abc import Callable
from typing import NamedTuple

from engine.session.timeline import arch, smooth
from engine.ui import theme
from engine.ui.render.costumes import in_costume
from engine.ui.theme import Color
from monsterchase.night.bosses import BOSSES
from monsterchase.night.glades import BOSS
from monsterchase.rules.charms import Charm
from monsterchase.rules.monsters import BY_LETTER, MonsterKind
from monsterchase.rules.tiles import ChaseSymbol


class Thing(NamedTuple):
    """What is on a kind of tile."""

    sprite: str = ""
    sound: str = ""  # When it does its work.
    is_flat: bool = False  # It is painted into the ground. The stage draws the others, as they change.


class Gait(NamedTuple):
    step_sound: str
    step_seconds: float
    # How far it is along a path of so many steps, and how high, at each point in time from 0 to 1.
    along: Callable[[float, int], float]
    lift: Callable[[float, int], float]


class Coat(NamedTuple):
    sprite: str
    color: Color  # Of its dice and its path.


class Costume(NamedTuple):
    """What tells a level's own monster from the kind that it is like."""

    hat: str
    turn: int  # Of its hues, in degrees.
    vividness: float = 1


class MonsterLook(NamedTuple):
    cry: str
    gait: Gait
    coats: tuple[Coat, ...]  # One for each of its kind's `subjects`.

    def coat(self, variant: int) -> Coat:
        return self.coats[variant % len(self.coats)]


def _steady(time: float, steps: int) -> float:
    return time * steps


def _step_by_step(time: float, steps: int) -> float:
    whole, part = divmod(time * steps, 1)
    return whole + smooth(part)


RUN = Gait("step", 0.09, _steady, lambda time, steps: 0.12 * arch(time * steps % 1))
LEAP = Gait("step", 0.12, _steady, lambda time, _: 0.9 * arch(time))
_STOMP = Gait("stomp", 0.11, _step_by_step, lambda time, steps: 0.22 * arch(time * steps % 1))
_BOUND = Gait("paws", 0.085, _steady, lambda time, steps: 0.2 * arch(time * math.ceil(steps / 2) % 1))
_SKITTER = Gait(
    "skitter",
    0.19,
    lambda time, steps: _step_by_step(time, 2 * steps) / 2,
    lambda time, steps: 0.035 * math.sin(time * steps * 3 * math.tau),
)
_DRIFT = Gait("drift", 0.21, lambda time, steps: smooth(time) * steps, lambda time, _: 0.25 * arch(time))
_TRUDGE = Gait("trudge", 0.17, _step_by_step, lambda time, steps: 0.09 * arch(time * steps % 1) ** 3)
_FLAP = Gait(
    "flap", 0.1, _steady, lambda time, steps: 0.3 * arch(time) + 0.08 * math.sin(time * steps * math.tau)
)
_HOP = Gait("hop", 0.3, _step_by_step, lambda time, steps: 0.8 * arch(time * steps % 1))

THINGS = {
    "floor": Thing(),
    "blocked": Thing(),  # Each place has its own walls.
    "circle": Thing("circle", "spawn", is_flat=True),
    "heart": Thing("heart", "heart", is_flat=True),
    "arrow": Thing("arrow", "arrow", is_flat=True),
    "bog": Thing("bog", "bog", is_flat=True),
    "lantern": Thing("lantern", "lantern"),
    "exit": Thing("exit", "win"),
    "start": Thing("runner", "start"),
}
MONSTERS = {
    "stag": MonsterLook(
        "stag_cry",
        _STOMP,
        (
            Coat("stag-1", (255, 128, 128)),
            Coat("stag-2", (240, 196, 96)),
            Coat("stag-3", (165, 220, 110)),
            Coat("stag-4", (110, 205, 240)),
            Coat("stag-5", (255, 150, 220)),
        ),
    ),
    "wolf": MonsterLook("wolf_cry", _BOUND, (Coat("wolf", (140, 175, 255)),)),
    "spider": MonsterLook("spider_cry", _SKITTER, (Coat("spider", (205, 150, 255)),)),
    "ghost": MonsterLook("ghost_cry", _DRIFT, (Coat("ghost", (125, 235, 205)),)),
    "troll": MonsterLook("troll_cry", _TRUDGE, (Coat("troll", (255, 165, 95)),)),
    "bat": MonsterLook("bat_cry", _FLAP, (Coat("bat", (255, 135, 190)),)),
    "frog": MonsterLook("frog_cry", _HOP, (Coat("frog", (205, 235, 90)),)),
}
# Of The Long Night's finale, by the kind that each is like.
BOSS_COATS = {
    "stag": Coat("boss-stag", (255, 214, 110)),
    "ghost": Coat("boss-ghost", (225, 232, 255)),
    "troll": Coat("boss-troll", (150, 225, 170)),
}
# Of The Long Night's own monsters, by letter and kind. Any other level's get one by their letter.
COSTUMES = {
    ("C", "spider"): Costume("bow", 80, 0.15),
    ("D", "wolf"): Costume("jester", 185, 1.7),
    ("N", "troll"): Costume("helmet", 150),
    ("I", "ghost"): Costume("tiara", 142, 1.2),
    ("J", "stag"): Costume("wreath", 205, 0.25),
    ("Q", "frog"): Costume("toadstool", 305, 0.9),
    ("R", "wolf"): Costume("feather", 150, 1.2),
    ("U", "ghost"): Costume("top-hat", 235, 0.12),
    ("Z", "troll"): Costume("nightcap", 225, 0.9),
    ("Y", "bat"): Costume("bell", 150, 1.1),
}
_HATS = tuple(costume.hat for costume in COSTUMES.values())
_HEADS = {"wolf": (63, 25), "spider": (50, 24), "ghost": (52, 14), "troll": (49, 20), "frog": (50, 20)}
_USUAL_HEAD = (50, 26)
# Each also has the sprite `charm-NAME` and the sound `charm_NAME`.
CHARM_COLORS: dict[str, Color] = {
    "slant": (95, 224, 230),
    "leap": (143, 224, 90),
    "dash": (255, 162, 60),
    "spark": (255, 233, 92),
    "ward": (255, 158, 192),
    "snare": (208, 164, 104),
    "decoy": (200, 160, 255),
    "hush": (140, 180, 255),
    "trip": (255, 110, 94),
}
BOG, LIFE, DECOY = "monsterchase/bog", "monsterchase/life", "monsterchase/decoy"
SINKING, STAR = "monsterchase/sinking", "ui/star"
LAMPLIGHT: Color = (255, 205, 90)
SLIME: Color = (214, 236, 84)
MONSTER_COLORS = tuple(coat.color for look in MONSTERS.values() for coat in look.coats)


def of_monster(kind: MonsterKind) -> MonsterLook:
    return MONSTERS.get(kind.name, MONSTERS["stag"])


def is_boss(kind: MonsterKind) -> bool:
    """Known by its row, so that a finale's record looks the same wherever it is opened."""
    rows = ((boss.row["like"], boss.row["steps"]) for boss in BOSSES.values())
    return kind.letter == BOSS and kind.name in BOSS_COATS and (kind.name, kind.steps) in rows


def _costume(kind: MonsterKind) -> Costume | None:
    """By its letter and not its steps, which a keepsake may change."""
    if kind.letter in BY_LETTER and not kind.own_name:
        return None
    number = ord(kind.letter)
    own = Costume(_HATS[number % len(_HATS)], 60 + number * 97 % 240)
    costume = COSTUMES.get((kind.letter, kind.name), own)
    return Costume(costume.hat, 0) if kind.herd else costume  # A herd is named by its colours.


def coat(kind: MonsterKind, variant: int) -> Coat:
    """Here `sprite` is a sprite's whole name."""
    sprite, color = BOSS_COATS[kind.name] if is_boss(kind) else of_monster(kind).coat(variant)
    sprite = f"monsterchase/{sprite}"
    if is_boss(kind) or not (costume := _costume(kind)):
        return Coat(sprite, color)
    hat, turn, vividness = costume
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in color))
    dyed = colorsys.hls_to_rgb(hue + turn / 360, max(light, 0.76), saturation)
    red, green, blue = (round(255 * part) for part in dyed)
    head = _HEADS.get(kind.name, _USUAL_HEAD)
    return Coat(in_costume(sprite, turn, vividness, f"monsterchase/hats/{hat}", head), (red, green, blue))


def charm_sprite(charm: Charm) -> str:
    return f"monsterchase/charm-{charm.name}"


def charm_color(charm: Charm) -> Color:
    return CHARM_COLORS.get(charm.name, theme.AMBER)


def of_tile(symbol: ChaseSymbol) -> Thing:
    """As the level begins, so a monster's letter has that monster on it."""
    if kind := BY_LETTER.get(symbol.letters):
        return Thing(of_monster(kind).coat(0).sprite)
    return THINGS.get(symbol.name, Thing("ashes", is_flat=True))
