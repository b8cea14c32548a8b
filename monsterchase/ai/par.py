"""What the coach makes of the very dice that a player was given. The journey's medals are measured against it."""

from engine.core.rules import Setup
from monsterchase.ai.bots import played_by
from monsterchase.levels.medals import Par
from monsterchase.rules.state import Ending


def par_for(setup: Setup) -> Par:
    """Its work is left until it is asked for."""

    def coachs_rounds() -> int | None:
        end = played_by("coach", setup.level, setup.seed, setup.level.medals[0]).state
        return end.round if end.result is Ending.WON else None

    return Par(setup.level, coachs_rounds)
