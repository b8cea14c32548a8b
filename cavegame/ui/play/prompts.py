"""What the big screen adds to a prompt."""

from cavegame.team import narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View


def last_heard(view: View) -> str:
    """By whoever's turn it is first. Of someone who has moved since, it would mislead unless it is called old."""
    unmoved = (each for each in view.heard if view.heard_is_old or view.player(each.color).at == each.at)
    heard = narration.worth_telling(unmoved, [view.turn.color] if view.turn else [])
    old = team_sentences.HEARD_IS_OLD if heard and view.heard_is_old else ""
    return narration.joined(*map(narration.hears, heard[:2]), old)
