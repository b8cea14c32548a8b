"""What a level may change about the rules."""

from collections.abc import Iterator

from engine.core.level import HouseRule, Level
from engine.core.words import count

THEMES = ("forest", "river", "orchard", "snow", "marsh")  # A level sets one too, though it changes no play.
HOUSE_RULES = (
    HouseRule("spawn_every", 5, "New monster every", "rounds between one new monster and the next", least=1),
    HouseRule("backtracking", True, "Backtracking", "you may retrace your steps during a walk"),
    HouseRule(
        "shared_dice",
        False,
        "Shared dice",
        "you take one of the dice, and the monsters get the rest",
        since=2,
    ),
    HouseRule("hearts_burn", False, "Hearts burn", "a heart protects you once, and then it is gone", since=2),
    HouseRule("rounds", 0, "Round limit", "rounds until the game ends, or 0 for no limit", since=2),
)


def house_rules_in_words(level: Level) -> Iterator[str]:
    """A sentence for each rule that differs from the printed game's."""
    rules = level.rules
    if rules["shared_dice"]:
        yield "You take one of the dice, and the monsters get the rest."
    if rules["hearts_burn"]:
        yield "A heart protects you once, and then it is gone."
    if not rules["backtracking"]:
        yield "You may not retrace your steps."
    if rules["spawn_every"] != HOUSE_RULES[0].default:
        every = rules["spawn_every"]
        yield f"A new monster comes every {'round' if every == 1 else count(every, 'round')}."
    if rules["rounds"]:
        yield f"The game ends after {count(rules['rounds'], 'round')}."
