"""What the team is told of a cave before it sets out, and may ask for again at any time."""

from typing import NamedTuple

from cavegame.levels.laws import Law, law_of
from cavegame.options import WAGER, WORTH
from cavegame.rules import stalking
from cavegame.seat import sentences
from cavegame.seat.text import NOTHING, Text, say, verbatim
from cavegame.session import CaveSession
from cavegame.team.view import TEAM
from engine.core.words import Message
from engine.storage.run_file import RunLevel


class Bearings(NamedTuple):
    law: Law | None
    way_out: Text  # A run's cave has no card of its own to tell where its stair lies.
    monsters_rule: Message | None
    worth: int  # Of a gem, in a run.
    wager: int  # The gems that win it.

    @property
    def of_the_law(self) -> Text:
        return say(self.law.sentence) + say(sentences.NO_OTHER_GEMS) if self.law else NOTHING

    @property
    def of_the_gems(self) -> Text:
        worth = say(sentences.GEM_IS_WORTH, worth=self.worth) if self.worth else NOTHING
        return worth + say(sentences.WAGER, gems=self.wager) if self.wager else worth

    @property
    def text(self) -> Text:
        rule = say(self.monsters_rule) if self.monsters_rule else NOTHING
        return self.of_the_law + self.way_out + rule + self.of_the_gems


def bearings_of(session: CaveSession) -> Bearings:
    """The first cave of a run also tells that all are fair."""
    setup, temper = session.match.setup, session.view(TEAM).temper
    way_out = verbatim(setup.level.description) if session.notes.run else NOTHING
    if isinstance(session.store, RunLevel) and not session.store.file.run.depth:
        way_out += say(sentences.NO_GUESSES)
    worth, wager = (_number(setup.options.get(key, "")) for key in (WORTH, WAGER))
    return Bearings(law_of(setup.level), way_out, stalking.RULES[temper] if temper else None, worth, wager)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else 0
