"""Whole games by the computer's teammates and DM, for `simulate` and the playtest button."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from cavegame.ai.findings import Findings
from cavegame.options import DEFAULT_TEMPER, FORGIVING, HEARING, UNHEEDED, Temper, with_forgiving_hp
from cavegame.rules import rules
from cavegame.rules.events import Captured, Event, TurnBegan
from cavegame.rules.party import COLORS, Ability
from cavegame.rules.state import State
from cavegame.session import CaveSession
from engine.core.chance import chance
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.simulation import Flag, Verdict
from engine.core.words import tr

SECONDS_A_TURN = 20
PARTY_SIZES = range(1, len(COLORS) + 1)
USUAL_PARTY = 3
PLAYTEST_GAMES = 40
PLAYTEST_MOVES = 10_000  # No new game begins after so many, so a large cave gets fewer.
PLAYTEST_ROUNDS = 200  # Outlasts the usual hour.
MOVES_BETWEEN_YIELDS = 5

FLAGS = (
    Flag(
        "players",
        tuple(map(str, PARTY_SIZES)),
        str(USUAL_PARTY),
        "how many computer players go in",  # In English, like all of --help.
    ),
    Flag("dm", tuple(temper.value for temper in Temper), DEFAULT_TEMPER.value, "the computer DM's temper"),
    Flag(
        HEARING,
        ("no", "yes", UNHEEDED),
        "no",
        "the team and the monster hear each other, or the bots ignore that",  # In English.
    ),
    Flag(
        FORGIVING,
        ("no", "yes"),
        "no",
        "extra HP for one or two players, and a draught next to traps",  # In English.
    ),
)


def bot_party(size: int, seed: int) -> tuple[dict[str, str], ...]:
    """A Clairvoyant, and others with abilities drawn by the seed."""
    draw = chance(seed, "abilities")
    barred = (Ability.CLAIRVOYANT,) if size == len(COLORS) else (Ability.CLAIRVOYANT, Ability.MIRROR)
    others = sorted((ability for ability in Ability if ability not in barred), key=lambda _: draw.random())
    return tuple(
        {"color": color, "ability": ability.value, "bot": "yes"}
        for color, ability in zip(COLORS[:size], (Ability.CLAIRVOYANT, *others), strict=False)
    )


def play_game(level: Level, seed: int, flags: Mapping[str, str], max_rounds: int) -> Match[State, Event]:
    return play_out(new_match(level, seed, flags), max_rounds)


def play_out(match: Match[State, Event], max_rounds: int) -> Match[State, Event]:
    """Every seat must be a bot's."""
    for _ in _playing(match, max_rounds):
        pass
    return match


def new_match(level: Level, seed: int, flags: Mapping[str, str]) -> Match[State, Event]:
    size, temper = int(flags.get("players", USUAL_PARTY)), Temper(flags.get("dm", DEFAULT_TEMPER))
    options = {"dm": temper.value}
    if flags.get(HEARING, "no") != "no":
        options[HEARING] = flags[HEARING]
    if flags.get(FORGIVING) == "yes":
        options["rules"] = FORGIVING
    setup = Setup(level, bot_party(size, seed), options, seed)
    return Match(rules, replace(setup, level=with_forgiving_hp(setup, level)))


def _playing(match: Match[State, Event], max_rounds: int) -> Iterator[None]:
    """Yields after each move."""
    session = CaveSession(match)
    while not match.is_over and match.state.round <= max_rounds:
        was_players_turn = match.state.turn is not None
        session.step()
        if was_players_turn and not match.is_over and _turn_has_passed(match):
            session.pass_time(SECONDS_A_TURN)
            session.record_clock()
        yield


def _turn_has_passed(match: Match[State, Event]) -> bool:
    return match.state.turn is None or any(isinstance(event, TurnBegan) for event in match.steps[-1].events)


def tally(matches: Iterable[Match[State, Event]]) -> dict[str, object]:
    games = won = rounds = seconds = overtime = captures = gems = 0
    hearing = has_gems = False
    for match in matches:
        games += 1
        won += bool(match.state.outcome and match.state.outcome.won)
        rounds += match.state.round - (not match.is_over)  # A game is stopped as a new round begins.
        seconds += match.state.clock
        overtime += match.state.overtime
        captures += sum(isinstance(event, Captured) for event in match.events())
        gems += match.state.gems_out
        hearing, has_gems = match.state.hearing, bool(match.state.cave.gems)
    games = max(games, 1)
    return {
        "won": round(won / games, 4),
        "mean_rounds": round(rounds / games, 2),
        "mean_minutes": round(seconds / games / 60, 2),
        "overtime": round(overtime / games, 4),
        **({"mean_captures": round(captures / games, 2)} if hearing else {}),
        **({"mean_gems": round(gems / games, 2)} if has_gems else {}),
    }


def playtest(level: Level) -> Iterator[Verdict]:
    """Three bots with hearing, as a new game has. Between games it repeats itself, so that it can be stopped."""
    findings, verdict, moves = Findings(level), Verdict(0, tr("Three computer players are going in.")), 0
    for seed in range(PLAYTEST_GAMES):
        match = new_match(level, seed, {HEARING: "yes"})
        for _ in _playing(match, PLAYTEST_ROUNDS):
            moves += 1
            if moves % MOVES_BETWEEN_YIELDS == 0:
                yield verdict
        findings.add(match)
        verdict = findings.verdict(min(1, max((seed + 1) / PLAYTEST_GAMES, moves / PLAYTEST_MOVES)))
        yield verdict
        if verdict.progress == 1:
            return
