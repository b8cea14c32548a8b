"""All that the narrator says of the cave. A sentence names at most one player, and never a tile."""

from itertools import combinations

from cavegame.rules import party
from cavegame.rules.party import NAMES, Ability, Status
from cavegame.rules.sounds import EARSHOT, Sound
from cavegame.seat.text import Listed
from engine.core import chance, grid
from engine.core.grid import Direction
from engine.core.words import Message, Plural, alternatives

MOST_COUNTED = 12  # Feels and tokens. Any more are "plenty".
LONGEST_STRETCH = 5  # Steps in one sentence of directions.
ROUND_DISTANCES = (3, 6, 10, 15)

# Directions.
WAYS = {
    grid.NORTH: Message("north"),
    grid.EAST: Message("east"),
    grid.SOUTH: Message("south"),
    grid.WEST: Message("west"),
}
_SIDES = [ways for count in range(1, 5) for ways in combinations(WAYS.values(), count)]
OPEN = Message("It is open to the {sides}.", sides=map(Listed, _SIDES))
UNFELT = Message("Nobody has felt to the {sides}.", sides=(Listed(ways, alternatives) for ways in _SIDES))
STEPS = Plural(
    "Go one step to the {way}.",
    "Go {count} steps to the {way}.",
    count=range(1, LONGEST_STRETCH + 1),
    way=WAYS.values(),
)
BEARINGS = {
    Direction(0, -1): Message("That is to the north."),
    Direction(1, -1): Message("That is to the north-east."),
    Direction(1, 0): Message("That is to the east."),
    Direction(1, 1): Message("That is to the south-east."),
    Direction(0, 1): Message("That is to the south."),
    Direction(-1, 1): Message("That is to the south-west."),
    Direction(-1, 0): Message("That is to the west."),
    Direction(-1, -1): Message("That is to the north-west."),
}
STEPS_AWAY = Plural(
    "That is about one step away.", "That is about {count} steps away.", count=ROUND_DISTANCES
)
ONE_STEP_AWAY = Message("That is one step away.")
FAR_OFF = Message("That is a long way off.")

# Players.
TURN = Message("It is {name}'s turn.", name=NAMES)
GOES_FIRST = Message("{name} goes first.", name=NAMES)
CAUGHT = Message("The monster catches {name}!", name=NAMES)
SPEAKS_UP = Message("{name} speaks up.", name=NAMES)
TIED = Message("{name} is in a tie.", name=NAMES)
FINDS_MONSTER = Message("{name} finds the monster!", name=NAMES)
MOVES = Message("{name} moves.", name=NAMES)
STAYS = Message("{name} stays.", name=NAMES)
ESCAPES = Message("{name} escapes from the cave!", name=NAMES)
HURT = Message("{name} is hurt.", name=NAMES)
GOES_OUT = Message("{name} is hurt with no token left, and is out.", name=NAMES)
CLIMBS_OUT = Message("{name} climbs out.", name=NAMES)
FREE = Message("{name} is free.", name=NAMES)
WAITS = Message("{name} waits in the pit.", name=NAMES)
RUNS_INTO_MONSTER = Message("{name} runs into the monster!", name=NAMES)
GROWL = Message("{name} hears a growl close by.", name=NAMES)
IS_HERE = Message("{name} is here.", name=NAMES)
EXPLORING = Message("{name} is exploring.", name=NAMES)
HELPS = Message("{name} stops to help.", name=NAMES)
JAILED = Message("{name} is thrown in jail.", name=NAMES)
SWAPPED = {
    Status.JAIL: Message("{name} lands in jail.", name=NAMES),
    Status.PIT: Message("{name} lands in a pit.", name=NAMES),
    Status.FREE: Message("{name} has changed places.", name=NAMES),
}
PLIGHTS = {
    Status.JAIL: Message("{name} is in jail.", name=NAMES),
    Status.PIT: Message("{name} is stuck in a pit.", name=NAMES),
    Status.ESCAPED: Message("{name} has escaped.", name=NAMES),
    Status.OUT: Message("{name} is out.", name=NAMES),
}

# Hearing: by the sound and whether it has a side, as told of a player and as told to them.
HEARS = {
    (Sound.FUR, False): (Message("Fur brushes past {name}!", name=NAMES), Message("Fur brushes past you!")),
    (Sound.BREATH, False): (
        Message("{name} hears it breathing, right here!", name=NAMES),
        Message("You hear it breathing, right here!"),
    ),
    (Sound.BREATH, True): (
        Message("{name} hears it breathing, to the {way}!", name=NAMES, way=WAYS.values()),
        Message("You hear it breathing, to the {way}!", way=WAYS.values()),
    ),
    (Sound.FOOTSTEPS, True): (
        Message("{name} hears footsteps to the {way}.", name=NAMES, way=WAYS.values()),
        Message("You hear footsteps to the {way}.", way=WAYS.values()),
    ),
    (Sound.RUMBLE, False): (
        Message("{name} hears a far rumble.", name=NAMES),
        Message("You hear a far rumble."),
    ),
    (Sound.SILENCE, False): (None, Message("You hear nothing.")),
}
HEARD_IS_OLD = Message("That was before the monster got stuck.")
SILENCE = Message("Nobody hears a thing.")
MAKES_NOISE = Message("{name} makes a noise.", name=NAMES)
TRAP_IS_HEARD = Message("The whole cave hears it.")
WILL_BE_LOUD = Message("The next feel will be loud. Let go, and trace on if you dare.")

HOLDS_BREATH = Message("{name} keeps still, and listens.", name=NAMES)
LISTENED = Message("{name} has listened.", name=NAMES)
MONSTER_STEPS = Plural(
    "The monster is one step away.", "The monster is {count} steps away.", count=range(EARSHOT + 1)
)
OUT_OF_EARSHOT = Message("The monster is far away.")
MAY_BE_HERE = Message("The monster may be here.")
MAY_LAND_HERE = Message("The monster's die could bring it here.")
LIKELY_HERE = Message("The monster is likely to catch you here.")
LIKELY_IF_LOUD = Message("If you are loud, it is likely to catch you here.")
MAY_LAND_IF_LOUD = Message("If you are loud, it could pounce here.")
MAY_LAND_ANYWHERE = Message("The monster could land anywhere near.")
LISTENING_HELPS = Message("Hold your breath, and next round you will know better.")
LANDS_EXACTLY = Message("It must land exactly, so only the tiles with a paw are in danger.")
FOLLOWS_NOISE = Message("The monster makes for the last noise of whoever is nearest.")

# Open dice, counts, gems and the lamp.
DIE_SHOWS = Message("One die shows {pips}.", pips=chance.FACES)
MONSTERS_DIE = Message("The monster's die shows {pips}.", pips=chance.FACES)
TAKE_A_DIE = Message("{name}, take a die.", name=NAMES)
TAKE = Message("Take the {pips}", pips=chance.FACES)
GETS_THE_OTHER = Message("{name} gets the other one.", name=NAMES)
DIE_IS_FEELS = Message("A die tells how many tiles you may feel.")
COUNT = Plural(
    "One trap lies in the eight tiles around.",
    "{count} traps lie in the eight tiles around.",
    count=range(1, 9),
)
COUNTS_NONE = Message("No trap lies around.")
MARKED = Message("You marked this as a trap.")
SEEN_TRAP = Message("A look showed a trap here.")
CLEAR = Message("No trap can be here.")
MAY_BE_ROCK = Message("This may be rock, or it may hide a trap.")
MARKED_GEM = Message("You marked this as a gem.")
GEM_LAY_HERE = Message("A gem lay here.")
UNMARKED = Message("The mark is gone.")
NOTHING_TO_MARK = Message("Only a tile that nobody has felt can be marked.")
TAKES_GEM = Message("{name} picks up a gem!", name=NAMES)
LOSES_GEMS = Message("{name} loses every gem.", name=NAMES)
GEMS = Plural("The team carries one gem.", "The team carries {count} gems.", count=range(7))
GEMS_LEFT = Plural("One gem is still in the cave.", "{count} gems are still in the cave.", count=range(1, 5))
ROUNDS_LEFT = Plural(
    "This is the lamp's last round.", "The lamp has {count} rounds left.", count=range(1, 21)
)
NO_OTHER_GEMS = Message("There are no other gems.")
NO_GUESSES = Message("No cave of The Descent needs a guess.")
GEM_IS_WORTH = Message("Each gem is worth {worth}.", worth=range(1, 13))
WAGER = Message("Bring out {gems} gems or more, or you lose your wager.", gems=range(2, 11))
ALL_MUST_LEAVE = Message("Everyone must get out before the lamp dies, or the cave is lost.")
FUR_IS_HARMLESS = Message("Feeling the monster is harmless. It catches only those who share its tile.")
JAIL_IS_THE_END = Message("If you are caught here, the lamp will die before you are out of jail.")
CAPTURE_COSTS = Message("Whoever is caught loses every gem that they carry, and goes to jail.")
WAY_OUT_IS = Plural(
    "From here the way out is one step.", "From here the way out is {count} steps.", count=range(1, 13)
)
WHAT_TOKENS_ARE = Message("Getting hurt costs a life token. With none left, whoever is hurt is out.")
TURN_HAS_ENDED = Message("Your last click has already ended that turn.")
GOES_HOME = Message("The monster goes back to its lair.")
LAST_CHANCE = Message("This is the last round, and the way out is within reach.")
SHUT_IN = Message("The monster blocks the only way, so this explorer keeps still.")
LAMP_WENT_OUT = Message("The lamp went out.")
LAMP_IS_LIT = Message("The lamp is lit.")

# Help.
CALLS_FOR_HELP = Message("{name} calls for help!", name=NAMES)
CALLS_FROM_EXIT = Message("{name} calls from the exit.", name=NAMES)
HOW_TO_RESCUE = Message("Feel the pit to free them.")
FRIEND_CAN_HELP = Message("A friend who feels the pit will free you.")
NOBODY_CAN_HELP = Message("Nobody is left to help.")
MUST_CLIMB = Message("Climb out for a token.")
CLIMB_IS_FATAL = Message("With no tokens, climbing would put you out.")

# Numbers.
ROLLS = Message("{name} rolls a {pips}.", name=NAMES, pips=chance.FACES)
EXTRA_ROLL = Message("The extra roll is a {pips}.", pips=chance.FACES)
MONSTER_ROLLS = Message("The monster rolls a {pips}.", pips=chance.FACES)
FEELS = Plural("You have one feel left.", "You have {count} feels left.", count=range(1, MOST_COUNTED + 1))
TOKENS = Plural("The team has one token.", "The team has {count} tokens.", count=range(1, MOST_COUNTED + 1))
MORE_WAITS = Plural(
    "After one more wait you may climb out.",
    "After {count} more waits you may climb out.",
    count=range(1, party.WAITS_TO_CLIMB + 1),
)
MINUTES_LEFT = Plural(
    "The last minute is running.", "About {count} minutes are left.", count=(*range(10), *range(10, 61, 5))
)
TOOK = Plural("It took about a minute.", "It took about {count} minutes.", count=range(5, 61, 5))

# Events, and how things stand.
ROLL_AGAIN = Message("They roll again for their places.")
GOES_DARK = Message("The cave goes dark, and the clock starts.")
FUR = Message("You feel warm fur: the monster! Your finger draws back.")
HARMLESS = Message("Any trap there is now harmless.")
HALVED = Message("The Flash Bang halves it.")
PROWLS = Message("It prowls somewhere in the dark.")
MONSTER_TRAPPED = Message("The Bear Trap holds the monster for this turn.")
THREAT = Message("Careful: that roll can catch someone.")
OVERTIME_BEGINS = Message("Time is up, and overtime begins. A capture now costs a token too.")
FOUND_DISARMED = Message("You feel a trap that was disarmed.")
DRAUGHT = Message("A draught warns of a trap.")
MANY_FEELS = Message("You have plenty of feels left.")
NO_FEELS = Message("You have no feels left.")
MANY_TOKENS = Message("The team has plenty of tokens.")
NO_TOKENS = Message("The team has no tokens.")
OVERTIME = Message("This is overtime.")
HOURS_LEFT = Message("More than an hour is left.")
TOOK_HOURS = Message("It took more than an hour.")
TOOK_MOMENTS = Message("It took only a few minutes.")
MAY_CLIMB = Message("Wait for a friend, or climb out for a token.")
RIGHT_HERE = Message("That is right here.")
MONSTER_HERE = Message("The monster is here.")
ROCK = Message("This is solid rock.")
UNKNOWN = Message("Nobody has felt here.")
DISARMED = Message("This trap was disarmed.")
EXIT_FOUND = Message("The exit has been found.")
ESCAPED_ALONE = Message("You found your way out alone.")
ALL_ESCAPED = Message("Everyone found the way out.")
TIME_RAN_OUT = Message("Time ran out for whoever was still inside.")
GAVE_UP = Message("You gave up, and the dark took whoever was still inside.")
FELL_ALONE = Message("You were hurt with no token left.")
TOKENS_RAN_OUT = Message("The tokens ran out, and not everyone made it.")
ENOUGH_ESCAPED = Message("But at least two escaped, so the team wins.")
TOO_FEW_ESCAPED = Message("It takes two survivors to win.")

# What the finger refuses.
INTO_THE_MONSTER = Message("That is the monster, and moving there is a capture.")
WOULD_LISTEN = Message("That would end your turn here, holding your breath.")
ONCE_MORE = Message("Do it again if you mean it.")
MOVE_NOW = Message("Move to a tile that you have felt.")
ON_THE_MONSTER = Message("Nothing can be felt from the monster's tile.")
MAY_NOT_STAY = Message("You may not stay put. Move your finger to another tile first.")
NO_SAFE_WAY = Message("No way that is known to be safe leads there.")
OUT_OF_REACH = Message("Feel a marked tile at the edge of the light, or move to a lit one.")

# Under the finger, and in the Clairvoyant's look.
BUMPED_ROCK = Message("That is solid rock.")
ON_MONSTER = Message("Your finger is on the monster.")
ON_OWN_PIECE = Message("This is where you stand.")
FROM_THE_START = Message("You remember the start.")
SEE_MONSTER = Message("You see the monster.")
SEE_EXIT = Message("You see the exit.")
LOOK_STAYS = Message("See the cave around you, until this round ends.")
LOOK_IS_NEXT_DOOR = Message("See the eight tiles around your explorer, until this round ends.")
NOTHING_TO_SEE = Message("From here it would show no new tile.")
LOOK_IS_SHORT = Message("See the cave around you for three seconds.")
SEE_GEM = Message("You see a gem.")
SEE_LAIR = Message("You see the monster's lair.")
SEE_TRAP = Message("You see a trap.")
SEE_NO_MONSTER = Message("The monster is not in sight.")

# Prompts.
ORDER = Message("Everyone rolls, and the highest goes first.")
ROLL_FOR_ORDER = Message("{name}, roll to see who goes first.", name=NAMES)
ROLL_EXTRA = Message("{name}, take your extra roll.", name=NAMES)
ROLL_DIE = Message("{name}, roll the die.", name=NAMES)
FEEL = Message("Feel your way.")
FEEL_IN_THE_DARK = Message("Feel your way in the dark.")
FEEL_OR_MOVE = Message("Keep feeling, or move here.")
FEEL_OR_HOLD = Message("Feel your way, or keep still and listen.")
TAKE_THE_GEM = Message("Move here to pick up the gem.")
LEAVE_HERE = Message("Move here to get out.")
LOUD_OR_MOVE = Message("The next feel is loud. Risk it, or move.")
TRAP_IS_NEAR = Message("Careful: a trap is next to this tile.")
FEELS_ARE_OVER = Message("You can feel no further.")
ONLY_STAY = Message("You can only stay here.")
CORNERED = Message("Your only move is into the monster.")
WAIT_IN_JAIL = Message("Wait one turn, and you are free.")
MONSTERS_TURN = Message("It is the monster's turn.")
STOP_OR_LET = Message("Stop the monster, or let it move.")
CAN_USE = {
    Ability.FLASHBANG: Message("{name} can use the Flash Bang.", name=NAMES),
    Ability.BEARTRAP: Message("{name} can use the Bear Trap.", name=NAMES),
}
PLAYERS_MAY_STOP_IT = Message("The players may stop it.")
DM_ROLL = Message("Dungeon Master, roll for the monster.")
DM_MOVE = Message("Dungeon Master, move the monster.")
YOU_ESCAPED = Message("You escaped!")
YOU_ARE_OUT = Message("You are out.")
YOU_WIN = Message("You win!")
CAVE_WINS = Message("The cave wins.")

# What can be pressed.
ROLL = Message("Roll")
WAIT = Message("Wait")
CLIMB_OUT = Message("Climb out")
CLIMB_AND_LOSE = Message("Climb, and be out of the game")
STAY_HERE = Message("Stay here")
HOLD_BREATH = Message("Hold your breath")
WALK_OUT = Message("Walk out")
MOVE_HERE = Message("Move here")
RUN_INTO_IT = Message("Run into the monster")
LET_IT_MOVE = Message("Let it move")
FEEL_TOWARD = {
    grid.NORTH: Message("Feel north"),
    grid.EAST: Message("Feel east"),
    grid.SOUTH: Message("Feel south"),
    grid.WEST: Message("Feel west"),
}
