"""The numbers and switches that a cave may set."""

from engine.core.level import HouseRule, LevelFormat
from engine.core.words import Message

LEAST_SIDE = 7  # Of a generated cave.
THEMES = ("cavern", "mine", "crystal", "bones")
HOUSE_RULES = (
    HouseRule("minutes", 45, Message("Minutes"), Message("The team has this long before overtime."), least=1),
    HouseRule("overtime_minutes", 15, Message("Overtime minutes"), Message("Overtime lasts this long.")),
    HouseRule("ability_uses", 3, Message("Ability uses"), Message("Each ability can be used this often.")),
    HouseRule("extra_hp", 0, Message("Extra HP"), Message("The team can take this many more hurts.")),
    HouseRule(
        "capture_hurts",
        False,
        Message("Captures hurt"),
        Message("Being caught always costs an HP token."),
        since=2,
    ),
    HouseRule(
        "open_dice",
        False,
        Message("Open dice"),
        Message("All the dice are rolled first, the monster's too. Each player takes one."),
        since=3,
    ),
    HouseRule(
        "may_stay",
        False,
        Message("Staying put"),
        Message("A player may stay. Staying without a feel tells how far away the monster is."),
        since=3,
    ),
    HouseRule(
        "rounds",
        0,
        Message("Lamp"),
        Message("The lamp lasts this many rounds, and there is no clock. At 0 there is no lamp."),
        since=3,
    ),
    HouseRule(
        "counted_draughts",
        False,
        Message("Counts"),
        Message("Each felt tile tells how many traps lie on the eight tiles around it."),
        since=3,
    ),
    HouseRule(
        "look_radius",
        0,
        Message("Short look"),
        Message("The Clairvoyant sees this many tiles each way. At 0 it is the whole cave."),
        since=3,
    ),
)
FORMAT = LevelFormat(
    LEAST_SIDE,
    HOUSE_RULES,
    themes=THEMES,
    picture_names=("red", "blue", "green", "yellow", "monster", "exit"),
)
