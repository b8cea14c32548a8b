"""What a level may change about the rules."""

from collections.abc import Iterator

from engine.core.level import HouseRule, Level
from engine.core.words import Message, tr, tr_n

THEMES = ("forest", "river", "orchard", "snow", "marsh")  # A level sets one too, though it changes no play.

SPAWN_EVERY = HouseRule(
    "spawn_every",
    5,
    Message("New monster every"),
    Message("Rounds between one new monster and the next."),
    least=1,
    unit="rounds",
)
BACKTRACKING = HouseRule(
    "backtracking", True, Message("Backtracking"), Message("You may retrace your steps during a walk.")
)
SHARED_DICE = HouseRule(
    "shared_dice",
    False,
    Message("Shared dice"),
    Message("You take one of the dice, and the monsters get the rest."),
    since=2,
)
HEARTS_BURN = HouseRule(
    "hearts_burn",
    False,
    Message("Hearts burn"),
    Message("A heart protects you once, and then it is gone."),
    since=2,
)
ROUNDS = HouseRule(
    "rounds", 0, Message("Round limit"), Message("Rounds until the game ends, or 0 for no limit."), since=2
)
LIVES = HouseRule(
    "lives",
    1,
    Message("Lives"),
    Message("Each capture costs one, and sends the monster home."),
    least=1,
    since=3,
    most=9,
)
# A new one goes last: friends' codes hold them in this order.
HOUSE_RULES = (SPAWN_EVERY, BACKTRACKING, SHARED_DICE, HEARTS_BURN, ROUNDS, LIVES)


def house_rules_in_words(level: Level) -> Iterator[str]:
    """A sentence for each rule that differs from the printed game's."""
    rules = level.rules
    yield from (str(rule.meaning) for rule in (SHARED_DICE, HEARTS_BURN) if rules[rule.key])
    if not rules["backtracking"]:
        yield tr("You may not retrace your steps.")
    if (every := rules["spawn_every"]) != SPAWN_EVERY.default:
        yield tr_n("A new monster comes every round.", "A new monster comes every {count} rounds.", every)
    if rules["rounds"]:
        yield tr_n(
            "The game ends after {count} round.", "The game ends after {count} rounds.", rules["rounds"]
        )
    if rules["lives"] > 1:
        yield tr_n("You have {count} life.", "You have {count} lives.", rules["lives"])
