"""A run's plan as a short code that a friend can paste, and the seed that everyone shares on one day."""

import re
from datetime import date

from engine.core.run import Plan, RunRules
from engine.core.words import tr

# Chat programs turn hyphens into dashes, and a pasted code may stand in the middle of a message.
_CODE = re.compile(r"\b([a-z]+)\W(\d{1,3})\W([a-z_]+)\W(\d{1,18})\b")


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def code_for(game_id: str, plan: Plan) -> str:
    """Friends keep these, so never alter their form."""
    return f"{game_id}-{plan.tier}-{plan.kit}-{plan.seed}"


def plan_in(text: str, game_id: str, rules: RunRules) -> Plan | None:
    """None if the text holds no code of this game. Raises ValueError if it holds one that cannot be played."""
    text = text.lower()
    found = _CODE.search(text, text.index(game_id)) if game_id in text else None
    if not found or found[1] != game_id:
        return None
    plan = Plan(int(found[4]), int(found[2]), found[3])
    if plan.kit not in rules.kits or not 0 < plan.tier <= len(rules.tiers):
        raise ValueError(
            tr("This code is mistyped, or from a newer version of the game. Check it, or update.")
        )
    return plan
