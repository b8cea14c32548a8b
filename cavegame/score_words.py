"""The words for what `CaveSession.rank` stores."""

from cavegame.options import FORGIVING, HEARING
from cavegame.rules.party import COLOR_NAMES
from engine.core.words import Message, clock_time, listing, tr, tr_n
from engine.session.ranking import Facts, ScoreWords


def _detail(facts: Facts) -> str:
    if "gems" in facts:
        gems, last = facts["gems"], facts["rounds"]
        return tr_n("{count} gem, round {round}", "{count} gems, round {round}", gems, round=last)
    if "rounds" in facts:
        escaped, party, last = facts["escaped"], facts["party"], facts["rounds"]
        return tr("{escaped} of {party}, round {round}", escaped=escaped, party=party, round=last)
    time = clock_time(facts["seconds"])
    return tr("{escaped} of {party} in {time}", escaped=facts["escaped"], party=facts["party"], time=time)


def _team(facts: Facts) -> str:
    names = facts["friends"]  # By colour. Empty for someone who gave none.
    if any(names.values()):
        return listing(name or COLOR_NAMES[color] for color, name in names.items())
    return tr_n("{count} friend", "{count} friends", len(names)) if len(names) > 1 else tr("You")


SCORE_WORDS = ScoreWords(
    _detail,
    _team,
    statistics={
        "caves_played": Message("Caves played"),
        "caves_won": Message("Caves won"),
        "explorers_saved": Message("Explorers saved"),
    },
    leagues={FORGIVING: Message("Forgiving"), HEARING: Message("Hearing")},
)
