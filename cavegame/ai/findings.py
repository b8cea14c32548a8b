"""What the playtest has learnt of a cave from the bots' games, in plain words for its maker."""

from collections import Counter

from cavegame.rules import events
from cavegame.rules.events import Cause, Event
from cavegame.rules.moves import Feel, Prowl, Walk
from cavegame.rules.party import Status
from cavegame.rules.phases import Ending
from cavegame.rules.state import State
from cavegame.rules.tiles import Kind
from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.simulation import Verdict
from engine.core.words import Message, tr, tr_n

_GENTLE, _FAIR = 0.9, 0.7
_DIFFICULTIES = {  # By the least share of games won.
    _GENTLE: Message("Gentle"),
    _FAIR: Message("Fair"),
    0.45: Message("Hard"),
    0.2: Message("Very hard"),
    0.0: Message("Nearly hopeless"),
}
_SHORT = 5  # Minutes.
_CURE_FOR_CAPTURES = Message(
    "The monster catches most players at {tile}. To be kinder, add a loop there, or move the lair away."
)


class Findings:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._games = self._out_of_time = 0
        self._lamp = level.rules["rounds"]
        self._winning_times: list[int] = []  # In seconds, or with a lamp in rounds.
        self._harm: Counter[tuple[Cause | Kind, Tile]] = Counter()

    def add(self, match: Match[State, Event]) -> None:
        self._games += 1
        outcome = match.state.outcome
        if outcome and outcome.won:
            self._winning_times.append(match.state.round if self._lamp else match.state.clock)
        elif outcome is None or outcome.ending is Ending.TIME:
            self._out_of_time += 1
        for move, step in zip(match.moves, match.steps[1:], strict=True):
            if isinstance(move, Feel | Walk | Prowl):
                self._harm.update((cause, move.tile) for cause in map(_harm_in, step.events) if cause)

    def verdict(self, progress: float) -> Verdict:
        danger: dict[Tile, float] = {}
        for (_, tile), times in self._harm.items():
            danger[tile] = danger.get(tile, 0) + times / self._harm.total()
        return Verdict(progress, self._words(), danger=danger, advice=self._advice())

    @property
    def _share(self) -> float:
        return len(self._winning_times) / self._games

    @property
    def _minutes(self) -> int:
        return max(1, round(sum(self._winning_times) / len(self._winning_times) / 60))

    @property
    def _rounds(self) -> int:
        return round(sum(self._winning_times) / len(self._winning_times))

    def _words(self) -> str:
        difficulty = next(label for least, label in _DIFFICULTIES.items() if self._share >= least)
        if not self._winning_times:
            return tr("{label}: three computer players have not got out once.", label=difficulty)
        if self._lamp:
            return tr_n(
                "{label}: three computer players win {percent}% of their games, in about {count} round.",
                "{label}: three computer players win {percent}% of their games, in about {count} rounds.",
                self._rounds,
                label=difficulty,
                percent=round(100 * self._share),
            )
        return tr_n(
            "{label}: three computer players win {percent}% of their games, in about {count} minute.",
            "{label}: three computer players win {percent}% of their games, in about {count} minutes.",
            self._minutes,
            label=difficulty,
            percent=round(100 * self._share),
        )

    def _advice(self) -> str:
        lost = self._games - len(self._winning_times)
        if self._lamp:
            return self._advice_by_lamplight(lost)
        if self._share < _FAIR and 2 * self._out_of_time > lost:
            return tr(
                "Most games are lost to the clock. Give the team more minutes, or bring the exit nearer."
            )
        if self._share < _GENTLE and self._harm:
            return self._worst_harm()
        if self._share < _GENTLE:
            return tr("Some games are lost to the clock. To be kinder, give the team a few more minutes.")
        if self._minutes < _SHORT:
            return tr(
                "It is over quickly. Move the exit farther from the start, and add a side passage or two."
            )
        if not self._level.rules["capture_hurts"]:
            return tr("Being caught costs only time here. For more at stake, switch on Captures hurt.")
        return tr_n(
            "For more at stake, lead the way out past the lair, or allow only {count} minute.",
            "For more at stake, lead the way out past the lair, or allow only {count} minutes.",
            self._minutes,
        )

    def _advice_by_lamplight(self, lost: int) -> str:
        if self._share >= _GENTLE:
            return tr("For more at stake, shorten the lamp, or put a gem far from the way out.")
        if 2 * self._out_of_time > lost or not self._harm:
            return tr("The lamp loses the most games. Give it more rounds, or bring the exit nearer.")
        return self._worst_harm()

    def _worst_harm(self) -> str:
        """A capture that costs no HP is to blame only if nothing else is."""
        hurts = self._level.rules["capture_hurts"]
        causes = Counter(cause for cause, _ in self._harm.elements())
        worst = max(causes, key=lambda cause: (hurts or cause is not Cause.CAPTURE, causes[cause]))
        tile = next(tile for (cause, tile), _ in self._harm.most_common() if cause is worst)
        trap = worst.row.trap if isinstance(worst, Kind) else None
        return (trap.cure if trap else _CURE_FOR_CAPTURES)(tile=tile)


def _harm_in(event: Event) -> Cause | Kind | None:
    match event:
        case events.Captured():
            return Cause.CAPTURE
        case (
            events.Hurt(cause=Kind())
            | events.WentOut(cause=Kind())
            | events.Put(cause=Kind(), status=Status.PIT)
        ):
            return event.cause
    return None
