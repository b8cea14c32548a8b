"""Pacing, with no window: a race in which each seat rolls a die in turn."""

import pytest

from engine.core.dice import Roll
from engine.core.moves import IllegalMove
from engine.session.playback import MOST_HURRIED, SKIPPED_EACH_UPDATE, Playback, Stage
from engine.session.seats import NOBODY, Seat
from engine.session.session import Session
from engine.session.timeline import Beat, Timeline

PERSON, BOT, CLOCK = "person", "bot", "clock"


class Rolls:
    """Stands in for a match."""

    def __init__(self, length):
        self.length, self.moves, self.steps, self.notes = length, [], [None], {}

    is_over = property(lambda self: len(self.moves) == self.length)
    waits_for_die = property(lambda self: not self.is_over)

    def next_roll(self):
        return Roll(3)

    def play(self, move):
        self.moves.append(move)
        self.steps.append(None)


class Race(Session):
    def __init__(self, turns):
        super().__init__(Rolls(len(turns)), seats=[Seat(PERSON), Seat(BOT, is_bot=True), Seat(CLOCK)])
        self.turns, self.saved = turns, 0

    def turn(self):
        return self.turns[len(self.match.moves)]

    def is_bookkeeping(self, step):
        return self.turns[step - 1] == CLOCK

    def save(self):
        self.saved = len(self.match.moves)


class Watched:
    """Each move takes a second to show."""

    def __init__(self, *turns):
        self.session, self.timeline = Race(turns), Timeline()
        self.playback = Playback(self.session, self.timeline, self)
        self.is_covered = False
        self.shown, self.stops, self.saved_when_begun, self.jumps = [], [], [], 0

    def show_move(self, step):
        def animation():
            self.saved_when_begun.append(self.session.saved)
            yield Beat(1)
            self.shown.append(step)

        self.timeline.add(animation())

    def show_position(self):
        self.jumps += 1

    def stopped(self, stage):
        self.stops.append(stage)

    def run(self, seconds, speed=1):
        for _ in range(round(seconds * 10)):
            self.playback.update(0.1, speed)
        return self

    @property
    def played(self):
        return len(self.session.match.moves)


def test_the_computer_moves_only_when_the_last_move_has_been_shown():
    game = Watched(BOT, BOT, PERSON).run(0.5)
    assert (game.played, game.shown, game.playback.stage) == (1, [], Stage.SHOWING)
    game.run(5)
    assert (game.played, game.shown, game.stops) == (2, [1, 2], [Stage.WAITING])


def test_a_move_is_saved_before_it_is_shown():
    assert Watched(BOT, BOT, PERSON).run(5).saved_when_begun == [1, 2]


def test_a_higher_speed_shows_it_sooner():
    assert Watched(BOT, BOT, PERSON).run(1.5, speed=4).playback.is_waiting
    assert not Watched(BOT, BOT, PERSON).run(1.5).playback.is_waiting


def test_the_game_ends_once_and_only_after_its_last_move_has_been_shown():
    game = Watched(PERSON).run(1)
    game.playback.roll()
    assert game.run(0.5).stops == [Stage.WAITING]
    assert game.run(5).stops == [Stage.WAITING, Stage.ENDED]


def test_nothing_is_played_behind_a_dialog_and_the_prompt_comes_again_after_one():
    game = Watched(BOT, PERSON)
    game.is_covered = True
    assert game.run(3).played == 0
    game.is_covered = False
    game.run(3).playback.resume()
    assert game.run(1).stops == [Stage.WAITING, Stage.WAITING]


def test_a_monsters_die_rolls_itself_unless_the_dice_are_real():
    assert Watched(NOBODY, PERSON).run(3).stops == [Stage.WAITING]
    game = Watched(NOBODY, PERSON)
    game.session.wants_real_dice = True
    assert game.run(3).stops == [Stage.ROLLING]
    game.playback.roll(5)
    assert (game.session.match.moves, game.run(3).playback.stage) == ([Roll(5)], Stage.WAITING)


def test_a_refused_move_leaves_it_waiting():
    game = Watched(PERSON).run(1)
    with pytest.raises(IllegalMove):
        game.playback.play(Roll(6))
    assert game.playback.is_waiting


def test_the_clocks_own_move_does_not_interrupt_the_wait():
    game = Watched(CLOCK, PERSON).run(1)
    game.session.roll(CLOCK)
    assert (game.run(0.1).shown, game.stops) == ([1], [Stage.WAITING])


def test_hurrying_goes_one_move_and_catching_up_goes_to_the_next_person():
    game = Watched(BOT, BOT, BOT, PERSON, BOT).run(0.2)
    game.playback.hurry()
    assert (game.shown, game.played) == ([1], 2)
    game.playback.catch_up()
    assert (game.shown, game.playback.stage) == ([1, 2, 3], Stage.WAITING)
    assert game.playback.was_just_hurried
    assert not game.run(1).playback.was_just_hurried


def test_catching_up_gives_way_in_a_game_that_needs_nobody():
    game = Watched(*[BOT] * 500)
    game.playback.catch_up()
    assert game.played == MOST_HURRIED


def test_skipping_to_the_end_plays_a_few_moves_a_frame_and_animates_none():
    game = Watched(*[BOT] * 50)
    game.playback.skip_to_end()
    assert game.run(0.1).played == SKIPPED_EACH_UPDATE
    game.playback.resume()
    assert (game.run(0.2).stops, game.shown, game.jumps) == ([Stage.ENDED], [], 3)
