"""Monster Chase's own keys and buttons."""

from engine.ui.input.intents import Intent

ODDS = Intent("odds", "Monster Chase: odds", ("o",), ("y",))
HINT = Intent("hint", "Monster Chase: hint", ("h",), ("x",))
UNDO = Intent("undo", "Monster Chase: undo", ("u",), ("lt",))
NEXT_CHOICE = Intent("next_choice", "Monster Chase: next choice", ("n",), ("rt",), repeats=True)
NEXT_DIE = Intent("next_die", "Monster Chase: next die", ("e",), ("lb",))

INTENTS = (NEXT_DIE, NEXT_CHOICE, ODDS, HINT, UNDO)
