"""Monster Chase's own keys and buttons."""

from engine.core.words import Message
from engine.ui.input.intents import Intent

ODDS = Intent("odds", Message("Monster Chase: odds"), ("o",), ("y",))
HINT = Intent("hint", Message("Monster Chase: hint"), ("h",), ("x",))
UNDO = Intent("undo", Message("Monster Chase: undo"), ("u", "ctrl+z"), ("lt",), repeats=True)
NEXT_CHOICE = Intent("next_choice", Message("Monster Chase: next choice"), ("n",), ("rt",), repeats=True)
NEXT_DIE = Intent("next_die", Message("Monster Chase: next die"), ("e",), ("lb",))

INTENTS = (NEXT_DIE, NEXT_CHOICE, ODDS, HINT, UNDO)
