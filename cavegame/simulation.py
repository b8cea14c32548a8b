"""Whole games by the computer's teammates and DM, for `simulate` and the playtest button."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from cavegame.options import DEFAULT_TEMPER, FORGIVING, HEARING, UNHEEDED, Temper, with_forgiving_hp
from cavegame.rules import rules
from cavegame.rules.events import Event, TurnBegan
from cavegame.rules.party import COLORS, Ability
from cavegame.rules.state import State
from cavegame.session import CaveSession
from engine.core.dice import chance
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.simulation import Flag, Verdict
from engine.core.words import count

SECONDS_A_TURN = 20
PARTY_SIZES = range(1, len(COLORS) + 1)
USUAL_PARTY = 3
PLAYTEST_GAMES = 80  # For each size of party.
PLAYTEST_ROUNDS = 200  # Outlasts the usual hour even for a lone player.

FLAGS = (
    Flag("players", tuple(map(str, PARTY_SIZES)), str(USUAL_PARTY), "how many computer players go in"),
    Flag("dm", tuple(temper.value for temper in Temper), DEFAULT_TEMPER.value, "the computer DM's temper"),
    Flag(
        HEARING,
        ("no", "yes", UNHEEDED),
        "no",
        "the team and the monster hear each other, or the bots ignore that",
    ),
    Flag(FORGIVING, ("no", "yes"), "no", "extra HP for one or two players, and a draught next to traps"),
)

# The least share of games that the usual party wins, for each word.
_DIFFICULTIES = ((0.9, "Gentle"), (0.7, "Fair"), (0.45, "Hard"), (0.2, "Very hard"), (0.0, "Nearly hopeless"))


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
    size, temper = int(flags.get("players", USUAL_PARTY)), Temper(flags.get("dm", DEFAULT_TEMPER))
    options = {"dm": temper.value}
    if flags.get(HEARING, "no") != "no":
        options[HEARING] = flags[HEARING]
    if flags.get(FORGIVING) == "yes":
        options["rules"] = FORGIVING
    setup = Setup(level, bot_party(size, seed), options, seed)
    match = Match(rules, replace(setup, level=with_forgiving_hp(setup, level)))
    session = CaveSession(match)
    while not match.is_over and match.state.round <= max_rounds:
        was_players_turn = match.state.turn is not None
        session.step()
        if was_players_turn and not match.is_over and _turn_has_passed(match):
            session.pass_time(SECONDS_A_TURN)
            session.record_clock()
    return match


def _turn_has_passed(match: Match[State, Event]) -> bool:
    return match.state.turn is None or any(isinstance(event, TurnBegan) for event in match.steps[-1].events)


def tally(matches: Iterable[Match[State, Event]]) -> dict[str, object]:
    games = won = rounds = seconds = overtime = 0
    for match in matches:
        games += 1
        won += _is_won(match)
        rounds += match.state.round - (not match.is_over)  # A game is stopped as a new round begins.
        seconds += match.state.clock
        overtime += match.state.overtime
    games = max(games, 1)
    return {
        "won": round(won / games, 4),
        "mean_rounds": round(rounds / games, 2),
        "mean_minutes": round(seconds / games / 60, 2),
        "overtime": round(overtime / games, 4),
    }


def _is_won(match: Match[State, Event]) -> bool:
    return match.state.outcome is not None and match.state.outcome.won


def playtest(level: Level) -> Iterator[Verdict]:
    """The sizes take turns, so that every bar means something however early the caller stops."""
    sizes = sorted(PARTY_SIZES, key=lambda size: size != USUAL_PARTY)
    wins: dict[int, list[bool]] = {size: [] for size in PARTY_SIZES}
    winning_times: list[int] = []
    games = PLAYTEST_GAMES * len(sizes)
    for seed in range(games):
        size = sizes[seed % len(sizes)]
        match = play_game(level, seed, {"players": str(size)}, PLAYTEST_ROUNDS)
        wins[size].append(_is_won(match))
        if size == USUAL_PARTY and _is_won(match):
            winning_times.append(match.state.clock)
        shares = {size: sum(results) / max(len(results), 1) for size, results in wins.items()}
        bars = tuple((count(size, "player"), share) for size, share in shares.items())
        words = _in_words(shares[USUAL_PARTY], winning_times)
        yield Verdict((seed + 1) / games, words, "Games won by computer players", bars)


def _in_words(share: float, winning_times: list[int]) -> str:
    difficulty = next(word for least, word in _DIFFICULTIES if share >= least)
    if not winning_times:
        return f"{difficulty}: three computer players have not got out once."
    minutes = count(max(1, round(sum(winning_times) / len(winning_times) / 60)), "minute")
    return f"{difficulty}: three computer players win {share:.0%} of their games, in about {minutes}."
