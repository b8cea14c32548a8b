"""What the recorded narrator says of any run."""

from engine.core.words import Message

TIER = Message("Tier {number}", number=range(1, 7))
DIFFICULTY = Message("Difficulty")
SET_OUT = Message("Set out")
NEW_RUN = Message("New run")
ANOTHER_GO = Message("Another go")
NEXT_TIER = Message("Try the next tier")
NO_BEST = Message("No best yet.")
NEW_BEST = Message("A new best!")
NOT_RANKED = Message("With a hint, or a seed that you had tried, a run sets no best.")
STORY = Message("The story")
STORY_HELP = Message("Open a line to go over that level.")
CARRIED = Message("What you carry")
COPY_LINE = Message("Dare a friend")
COPY_LINE_HELP = Message("Copy a line that gives a friend this very run.")
COPIED = Message("Copied. Paste it in a message.")
GIVE_UP = Message("Give up")
ASK_GIVE_UP = Message("Give up this run?")
GIVE_UP_MEANS = Message("It ends here, and all that you carry is lost.")
KEEP_GOING = Message("Keep going")
SAVED = Message("The run is saved. Continue brings you back here.")
