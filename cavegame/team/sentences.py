"""All that the narrator says of the cave. A sentence names at most one player, and never a tile."""

from collections.abc import Callable, Iterable
from itertools import combinations

from cavegame.rules import party, tiles
from cavegame.rules.events import Cause
from cavegame.rules.party import Ability, Status
from cavegame.rules.sentences import about_a_player
from cavegame.rules.sounds import Sound
from engine.core import chance, grid
from engine.core.grid import Direction
from engine.core.sentences import Sentence
from engine.core.words import alternatives, listing

MOST_COUNTED = 12  # Feels and tokens. Any more are "plenty".
LONGEST_STRETCH = 5  # Steps in one sentence of directions.


def spoken_name(ability: Ability) -> str:
    return "Clairvoyant's look" if ability is Ability.CLAIRVOYANT else ability.label


def _names() -> list[str]:
    return [color.capitalize() for color in party.COLORS]


def _sides(joined: Callable[[Iterable[object]], str]) -> list[str]:
    return [joined(ways) for count in range(1, 5) for ways in combinations(grid.COMPASS.values(), count)]


# Tiles and directions.
FOUND = {kind: row.found for kind, row in tiles.TILES.items()}
EFFECTS = {kind: row.effect for kind, row in tiles.TILES.items()}
REMEMBERED = {kind: f"You remember {row.called} here." for kind, row in tiles.TILES.items()}
FINDS = Sentence(
    "{name} finds {thing}.",
    name=_names(),
    thing=(tiles.TILES[kind].called for kind in (*tiles.TRAPS, tiles.Kind.EXIT)),
)
OPEN = Sentence("It is open to the {sides}.", sides=_sides(listing))
UNFELT = Sentence("Nobody has felt to the {sides}.", sides=_sides(alternatives))
ONE_STEP = Sentence("Go one step to the {way}.", way=grid.COMPASS.values())
STEPS = Sentence(
    "Go {count} steps to the {way}.", count=range(2, LONGEST_STRETCH + 1), way=grid.COMPASS.values()
)
BEARINGS = {Direction(right, down): f"That is to the {name}." for name, right, down in (
    ("north", 0, -1), ("north-east", 1, -1), ("east", 1, 0), ("south-east", 1, 1),
    ("south", 0, 1), ("south-west", -1, 1), ("west", -1, 0), ("north-west", -1, -1),
)}  # fmt: skip
ROUND_DISTANCES = (3, 6, 10, 15)
STEPS_AWAY = Sentence("That is about {count} steps away.", count=ROUND_DISTANCES)
ONE_STEP_AWAY = "That is one step away."
FAR_OFF = "That is a long way off."


# Players.
TURN = about_a_player("It is {name}'s turn.")
GOES_FIRST = about_a_player("{name} goes first.")
CAUGHT = about_a_player("The monster catches {name}!")
SPEAKS_UP = about_a_player("{name} speaks up.")
TIED = about_a_player("{name} is in a tie.")
FINDS_MONSTER = about_a_player("{name} finds the monster!")
MOVES = about_a_player("{name} moves.")
STAYS = about_a_player("{name} stays.")
ESCAPES = about_a_player("{name} escapes from the cave!")
HURT = about_a_player("{name} is hurt.")
GOES_OUT = about_a_player("{name} is hurt with no token left, and is out.")
CLIMBS_OUT = about_a_player("{name} climbs out.")
FREE = about_a_player("{name} is free.")
WAITS = about_a_player("{name} waits in the pit.")
RUNS_INTO_MONSTER = about_a_player("{name} runs into the monster!")
GROWL = about_a_player("{name} hears a growl close by.")
IS_HERE = about_a_player("{name} is here.")
EXPLORING = about_a_player("{name} is exploring.")
PUT: dict[Cause | tiles.Kind, Callable[..., str]] = {
    **{kind: trap.put for kind in tiles.TRAPS if (trap := kind.row.trap) and trap.put},
    Cause.RESCUE: about_a_player("{name} stops to help."),
    Cause.CAPTURE: about_a_player("{name} is thrown in jail."),
}
SWAPPED = {
    Status.JAIL: about_a_player("{name} lands in jail."),
    Status.PIT: about_a_player("{name} lands in a pit."),
    Status.FREE: about_a_player("{name} has changed places."),
}
PLIGHTS = {
    Status.JAIL: about_a_player("{name} is in jail."),
    Status.PIT: about_a_player("{name} is stuck in a pit."),
    Status.ESCAPED: about_a_player("{name} has escaped."),
    Status.OUT: about_a_player("{name} is out."),
}

# Hearing.
HEARS = {
    Sound.FUR: about_a_player("Fur brushes past {name}!"),
    Sound.BREATH: about_a_player("{name} hears it breathing, right here!"),
    Sound.RUMBLE: about_a_player("{name} hears a far rumble."),
}
HEARS_FROM = {
    Sound.BREATH: Sentence(
        "{name} hears it breathing, to the {way}!", name=_names(), way=grid.COMPASS.values()
    ),
    Sound.FOOTSTEPS: Sentence(
        "{name} hears footsteps to the {way}.", name=_names(), way=grid.COMPASS.values()
    ),
}
HEARD_IS_OLD = "That was before the monster got stuck."
SILENCE = "Nobody hears a thing."
MAKES_NOISE = about_a_player("{name} makes a noise.")
TRAP_IS_HEARD = "The whole cave hears it."
WILL_BE_LOUD = "The next feel will be loud. Let go, and trace on if you dare."

# Help.
CALLS_FOR_HELP = about_a_player("{name} calls for help!")
CALLS_FROM_EXIT = about_a_player("{name} calls from the exit.")
HOW_TO_RESCUE = "Feel the pit to free them."
FRIEND_CAN_HELP = "A friend who feels the pit will free you."
NOBODY_CAN_HELP = "Nobody is left to help."
MUST_CLIMB = "Climb out for a token."
CLIMB_IS_FATAL = "With no tokens, climbing would put you out."

# Abilities. The Mirror is always used as another.
USES = Sentence(
    "{name} uses the {ability}.",
    name=_names(),
    ability=(spoken_name(each) for each in Ability if each is not Ability.MIRROR),
)
ABILITIES = {
    Ability.CLAIRVOYANT: "See the whole cave for three seconds.",
    Ability.TOOLKIT: "Disarm a trap next to you for good. The use is spent even if there is none.",
    Ability.FLASHBANG: "Halve the monster's next move, even after it has rolled.",
    Ability.BEARTRAP: "The monster loses its next turn, even after it has rolled.",
    Ability.TELEPORTER: "Swap places with a teammate. Jail and pits stay with the place.",
    Ability.SHOES: "Everyone in the cave gets one extra roll.",
    Ability.MIRROR: "Copy any teammate's ability, with your own uses.",
}

# Numbers.
ROLLS = Sentence("{name} rolls a {pips}.", name=_names(), pips=chance.FACES)
EXTRA_ROLL = Sentence("The extra roll is a {pips}.", pips=chance.FACES)
MONSTER_ROLLS = Sentence("The monster rolls a {pips}.", pips=chance.FACES)
FEELS = Sentence("You have {count} feels left.", count=range(2, MOST_COUNTED + 1))
TOKENS = Sentence("The team has {count} tokens.", count=range(2, MOST_COUNTED + 1))
MORE_WAITS = Sentence("After {count} more waits you may climb out.", count=range(2, party.WAITS_TO_CLIMB + 1))
MINUTES_LEFT = Sentence("About {minutes} minutes are left.", minutes=(0, *range(2, 10), *range(10, 61, 5)))
TOOK = Sentence("It took about {minutes} minutes.", minutes=range(5, 61, 5))

# Events, and how things stand.
ROLL_AGAIN = "They roll again for their places."
GOES_DARK = "The cave goes dark, and the clock starts."
FUR = "You feel warm fur: the monster! Your finger draws back."
HARMLESS = "Any trap there is now harmless."
HALVED = "The Flash Bang halves it."
PROWLS = "It prowls somewhere in the dark."
MONSTER_TRAPPED = "The Bear Trap holds the monster for this turn."
THREAT = "Careful: that roll can catch someone."
OVERTIME_BEGINS = "Time is up, and overtime begins. A capture now costs a token too."
FOUND_DISARMED = "You feel a trap that was disarmed."
DRAUGHT = "A draught warns of a trap."
MANY_FEELS = "You have plenty of feels left."
NO_FEELS = "You have no feels left."
ONE_FEEL = "You have one feel left."
MANY_TOKENS = "The team has plenty of tokens."
NO_TOKENS = "The team has no tokens."
ONE_TOKEN = "The team has one token."
LAST_MINUTE = "The last minute is running."
OVERTIME = "This is overtime."
HOURS_LEFT = "More than an hour is left."
TOOK_HOURS = "It took more than an hour."
TOOK_MOMENTS = "It took only a few minutes."
MAY_CLIMB = "Wait for a friend, or climb out for a token."
ONE_MORE_WAIT = "After one more wait you may climb out."
RIGHT_HERE = "That is right here."
MONSTER_HERE = "The monster is here."
ROCK = "This is solid rock."
UNKNOWN = "Nobody has felt here."
DISARMED = "This trap was disarmed."
EXIT_FOUND = "The exit has been found."
ESCAPED_ALONE = "You found your way out alone."
ALL_ESCAPED = "Everyone found the way out."
TIME_RAN_OUT = "Time ran out for whoever was still inside."
GAVE_UP = "You gave up, and the dark took whoever was still inside."
FELL_ALONE = "You were hurt with no token left."
TOKENS_RAN_OUT = "The tokens ran out, and not everyone made it."
ENOUGH_ESCAPED = "But at least two escaped, so the team wins."
TOO_FEW_ESCAPED = "It takes two survivors to win."

# What the finger refuses.
INTO_THE_MONSTER = "That is the monster, and moving there is a capture."
ONCE_MORE = "Do it again if you mean it."
MOVE_NOW = "Move to a tile that you have felt."
ON_THE_MONSTER = "Nothing can be felt from the monster's tile."
MAY_NOT_STAY = "You may not stay put. Move your finger to another tile first."
OUT_OF_REACH = "Feel a marked tile at the edge of the light, or move to a lit one."
