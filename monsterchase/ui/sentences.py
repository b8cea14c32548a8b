"""What the recorded narrator says on Monster Chase's screens."""

from engine.core.chance import FACES
from engine.core.words import Message, Plural
from engine.ui.input.controls import KeyTip
from engine.ui.input.intents import CONFIRM
from monsterchase import sentences as _game
from monsterchase.rules.state import Phase
from monsterchase.ui.controls import HINT, NEXT_CHOICE, NEXT_DIE

# Prompts.
CHASE_IS_ON = Message("The chase is on.")
MUST_STAY = Message("You are boxed in, so you have to stay put.")
OUT_OF_TIME = Message("No die gets you out in time.")
CORNERED = Message("You are cornered! Nowhere is safe.")
RUN_EXACTLY = Plural("Run exactly {count} step.", "Run exactly {count} steps.", count=FACES)
PROMPTS = {
    Phase.START: Message("Pick a circle to start on."),
    Phase.ROLL: Message("Roll your die."),
    Phase.TAKE: Message("Take a die, then pick a lit tile."),
    Phase.MOVE: Message("Pick where to stop."),
    Phase.DASH: Message("An arrow! Dash two tiles, or stay."),
    Phase.SPAWN: Message("A new monster is coming. Pick its circle."),
}
ONE_CIRCLE = Message("A new monster is coming. Let it in.")
TAKE_A_DIE = Message("Which die will you take?")
DASH_BY_CHARM = Message("Dash two tiles, or stay.")
THEY_ROLL_LATER = Message("You run first. Then each monster rolls its own die.")
ROLL_FIRST_DIE, ROLL_NEXT_DIE = Message("Roll the first die"), Message("Roll the next die")
ROLL_FOR = Message("{name} rolls next", name=_game.NAMES)
KEY_TIPS = (
    KeyTip(CONFIRM, Message("Press {key} to roll, and to take a choice.")),
    KeyTip(None, Message("Use {key} to hear your choices.")),
    KeyTip(NEXT_CHOICE, Message("Press {key} to go through them in order.")),
    KeyTip(HINT, Message("Press {key} to ask the coach.")),
)
DIE_TIP = KeyTip(NEXT_DIE, Message("Press {key} to take another die."))

# Choosing a die and a tile.
YOU_HOLD = Message("You take the {pips}.", pips=FACES)
MONSTERS_GET_THE_REST = Message("The monsters get the dice you leave.")
THEY_QUEUE = Message("The monsters get the dice you leave, in order: number 1 gets the leftmost.")
NO_SAFE_TILE = Message("Nowhere is safe with this die.")
DIE_WINS, DIE_LIGHTS = Message("This die can win."), Message("This die can light a lantern.")
DIE_FINDS = Message("This die can reach a goal.")  # Where lanterns go by another name.
DIE_SINKS = Message("This die can sink a monster.")
SIGN_SINKS = Message("Run to a tile with the yellow sign, and a monster sinks.")
TRIANGLE_WARNS = Message("On a tile with a triangle, you may be cornered next round.")
ONLY_AT_THE_END = Message("A monster sinks only if its run ends on a bog.")
TWIN_DIFFERS = Message("The other die with this face would deal the monsters' dice differently.")
TRIPPED, HUSHED = Message("Tripped"), Message("Hushed")
ASLEEP, NO_WAY = Message("Asleep"), Message("No way")
ROLLS_TO_GOAL = Message(
    "From here, a {rolls} reaches the goal.", rolls=("1, 3 or 5", "2, 4 or 6", "3 or 5", "4 or 6", 5, 6)
)
BY_A_DASH = Message("Run to the picked tile first, and then dash.")
NO_DIE_REACHES = Message("No die takes you there.")
PICK_FIRST = Message("Pick a lit tile first.")
NO_MORE_THAT_WAY = Message("There is nothing further that way.")
FIRST_CIRCLE, SECOND_CIRCLE = Message("This is the first circle."), Message("This is the second circle.")
OTHER_CIRCLE_IS_TAKEN = Message("The first monster takes the other circle.")
STAY_HERE = Message("Stay where you are.")
SAFE = Message("You are safe here.")
SAFE_AFTER_DASH = Message("You are safe here only if you dash on.")
TOO_LATE = Message("It is the last round, and this is not the way out.")
DEADLY = Message("You would be caught here.")
WOULD_CATCH = Message("{name} would catch you here.", name=_game.NAMES)
COSTS_A_LIFE = Message("That costs a life, and sends the monster back to its start.")
WOULD_SINK, MAY_SINK = (
    Message("{name} would sink!", name=_game.NAMES),
    Message("{name} may sink.", name=_game.NAMES),
)
SEVERAL_SINK = Message("{count} monsters would sink!", count=range(2, 6))
THAT_WINS = Message("That wins!")
MAY_BE_CORNERED = Message(
    "Safe for now, but about {chances} in 10 throws would corner you next round.", chances=range(1, 10)
)
NO_SNARE = Message("Snare leaves no bog on an arrow, a heart, a circle or an exit.")
SPARK_LIGHTS = Message("Your spark reaches from here.")
RISK = Message("The risk is about {percent} percent.", percent=range(10, 100, 10))

# A glade's feat.
THE_FEAT = Message("There is a feat, if you want it.")
FEAT_COUNT = Message("{done} of {needs} so far.", done=range(6), needs=range(1, 7))
FEAT_KEPT, WIN_TO_KEEP = Message("Kept so far."), Message("Done! Now win the glade.")
WOULD_DO_FEAT, FEAT_DONE = Message("Completes the feat!"), Message("Feat done!")
WOULD_COUNT, FEAT_NEARER = Message("Counts for the feat."), Message("That counts.")
WOULD_SET_BACK, FEAT_SET_BACK = Message("Sets the feat back."), Message("Set back!")
WOULD_LOSE_FEAT, FEAT_LOST = Message("Gives up the feat."), Message("Feat missed.")

# Odds, hints and undo.
ODDS_ON = Message("Green tiles are safe. A triangle is a gamble, and a cross is a bad one.")
ODDS_OFF = Message("Odds are off.")
HELP_WILL_MARK = Message("With help, you get no medal or record. Press again for help.")
HELP_WILL_MARK_NIGHT = Message("With help, this whole night is not ranked. Press again for help.")
ROLL_BEFORE_HINT = Message("Roll first, and then the coach can help.")
COACH_IS_THINKING = Message("The coach is thinking.")
COACH_PICKS = Message("The coach picks this tile.")
NOTHING_TO_UNDO = Message("There is nothing to take back.")
UNDONE = Message("You take back your last choice.")

# Buttons.
ROLL_LABEL, STAY_LABEL = Message("Roll"), Message("Stay")
ODDS_LABEL, ODDS_HELP = Message("Odds"), Message("Show or hide each tile's chance of capture.")
HINT_LABEL = Message("Hint")
HINT_HELP = Message("Ask the coach for the best move. With help, you get no medal or record.")
UNDO_LABEL = Message("Undo")
UNDO_HELP = Message("Take back your last choice. With help, you get no medal or record.")
FREE_UNDO_HELP = Message("Take back your last choice. It costs you nothing now.")
START_OVER_LABEL, KEEP_PLAYING = Message("Start over"), Message("Keep playing")
START_OVER_HELP = Message("Give up this run, and begin a new one on this board.")
ASK_START_OVER = Message("Start over?")
MOVES_ARE_LOST = Message("You lose the moves that you have made.")
FIRST_TRY_IS_LOST = Message("Only the day's first try is ranked, and this would end it.")

# Results.
CAUGHT_TITLE, LATE_TITLE, RECORD_TITLE = Message("Caught!"), Message("Too late!"), Message("New record!")
ESCAPED_TITLE, DAWN_TITLE, SOLVED_TITLE = Message("Escaped!"), Message("Dawn at last!"), Message("Solved!")
SUNK_TITLE = Message("All sunk!")
SUNK_PICTURE = Message("You rest in the sun, beside a bog that is still bubbling.")
TAGGED_PICTURE = Message("A smiling monster has caught up with you, and you sit down in the grass.")
ESCAPED_PICTURE = Message("You run out of the trees, and the sun is rising over a village.")
DAWN_PICTURE = Message("You rest against a tree, as the monster slinks away from the sun.")
CAUGHT_PICTURE = Message("A monster towers over you, and your lantern lies in the grass.")
LATE_PICTURE = Message("The gate is barred, and the moon is high.")
REVIEW, REVIEW_HELP = Message("Review"), Message("See where the game turned, and how much was luck.")
REVIEW_SPOILS = Message("It shows the better move, so undoing after it counts as help.")
UNDO_IS_FREE = Message("Undo is free, so take that move back.")
NO_MEDAL_WITH_HELP = Message("You had help, so no medal or record this time.")
NO_MEDAL_IN_PRACTICE = Message("This was practice, so no medal or record.")
NO_MEDAL_APART = Message("This run is ranked apart, and wins no medal.")
MEDAL_WON = {
    "bronze": Message("You won bronze!"),
    "silver": Message("You won silver!"),
    "gold": Message("You won gold!"),
}

# Challenges.
ONLY_FIRST_TRY = Message("Only the day's first try is ranked. This one is practice.")
COPIED, NO_CLIPBOARD = Message("It is on the clipboard."), Message("There is no clipboard here.")
DAILY_LABEL = Message("Daily challenge")
DAILY_HELP = Message("The printed game, with the same board and dice for everyone today.")
STORY_LABEL = Message("The story")

# Puzzles.
TODAY_LABEL, TODAY_HELP = Message("Today's puzzle"), Message("A new one every day, the same for everyone.")
EARLIER_LABEL = Message("Earlier puzzles")
EARLIER_HELP = Message("Those of the days gone by. They are not ranked.")
SOLVED_TODAY = Message("You have solved it. Come back tomorrow!")
STREAK = Plural("That makes {count} day running.", "That makes {count} days running.", count=range(2, 8))
COPY_LINE_LABEL = Message("Tell a friend")
COPY_LINE_HELP = Message("Copies a line to paste. It gives nothing away.")
NEW_PUZZLE_LABEL = Message("A new puzzle")
NEW_PUZZLE_HELP = Message("Made just for you, with only one way to win.")
DIFFICULTIES = {"easy": Message("Easy"), "normal": Message("Normal"), "hard": Message("Hard")}
ANOTHER_PUZZLE = Message("Another puzzle")
MAKING_PUZZLE, CANCEL = Message("Making a puzzle"), Message("Cancel")
