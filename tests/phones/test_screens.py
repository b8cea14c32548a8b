"""What a phone is sent of a cave."""

from dataclasses import replace

import pytest

from cavegame.options import ITSELF, ROLLS
from cavegame.phones import screens
from cavegame.phones.paced_cave import PAUSE_SECONDS, PacedCave
from cavegame.rules.events import Spoke
from cavegame.session import DM, CaveSession
from engine.core.match import Match
from engine.phones.phone import Phone
from tests.cavegame.playing import cave
from tests.phones.hosting import SMALL_CAVE, table_for
from tests.phones.page_states import CHAMBERS, LONG_GAME

PAIR = "clairvoyant toolkit"


class Cave:
    def __init__(self, rows, played="", **options):
        self.paced = PacedCave(CaveSession(cave(rows, played, **{"party": PAIR, "hearing": True} | options)))

    def play(self, moves):
        for move in moves.split(", "):
            self.paced.session.match.play(move)
            self.paced.follow()
        return self

    def __getitem__(self, seat):
        return screens.screen(self.paced.controls[seat])


def test_a_loud_feel_beside_a_trap_leads_with_the_warning_and_draws_the_draught():
    red = Cave("S...^.E JXXXXXX XM.XXXX", forgiving=True).play("roll 5, feel b1, feel c1, feel d1")["red"]
    assert red["latest"].startswith("A draught warns of a trap.")
    assert red["tile"]["draught"]


def test_a_capture_stays_in_view_until_that_player_next_does_something():
    game = Cave("S.M.E JXXXX").play("roll 1, feel b1, move b1, roll 1, feel a2, move a2, roll 1, monster b1")
    assert game["red"]["latest"].startswith("The monster catches Red!")
    game.paced.controls["red"].press("wait")
    assert "catches" not in game["red"]["latest"]


def test_a_rescue_stays_in_view_through_the_others_turns():
    game = Cave("SP.E JXXX XM.X").play("roll 1, feel b1, roll 1, feel b1, roll 1")
    assert "Red is free." in game["red"]["latest"]


def test_a_cave_that_is_resumed_in_mid_turn_has_its_die_and_feels():
    red = Cave(SMALL_CAVE, "roll 3, feel c2")["red"]
    assert (red["dice"], red["feelsLeft"]) == ([3], "2 feels left")


def test_what_was_heard_loses_its_side_and_is_old_after_a_hole():
    game = Cave("M..S.1 XXXJXX E..1XX", party="clairvoyant").play(
        "roll 1, feel e1, move e1, roll 1, monster b1"
    )
    assert (game["red"]["heard"]["side"], game["red"]["heard"]["old"]) == ("left", False)
    heard = game.play("roll 1, feel f1")["red"]["heard"]
    assert (heard["side"], heard["old"]) == ("", True)


def test_a_disarmed_pit_no_longer_warns():
    game = Cave("SP.E JXXX XM.X", party="toolkit clairvoyant").play("roll 2, use red toolkit b1, feel b1")
    red = game["red"]
    assert (red["tile"]["art"], red["tile"]["label"]) == ("disarmed", "Disarmed trap")
    assert "pit" not in red["latest"] + red["prompt"] + red["tile"]["description"]


def test_the_dm_sees_where_a_noise_was_made():
    dm = Cave("S...E JXXXX XM.XX").play("roll 3, feel b1, feel c1, feel d1")[DM]
    assert [tile["name"] for tile in dm["board"]["tiles"] if "noise" in tile["signs"]] == ["d1"]


def test_the_pause_counts_down_and_waits_for_a_phone_that_is_away():
    played = "roll 1, feel c2, move c2, roll 1, feel c2, move c2, roll 1"
    planned = CaveSession(cave(SMALL_CAVE, played, party="clairvoyant beartrap"))
    table = table_for(planned)
    paced = table.begin(planned)
    blue = Phone()
    table.party.sit(blue, "blue")
    table.update(2 * PAUSE_SECONDS)
    table.serve([blue])
    assert blue.shown["seconds"] == PAUSE_SECONDS
    paced.update(2.5)
    table.serve([blue])
    assert blue.shown["seconds"] == 4


@pytest.mark.parametrize(
    ("rows", "played", "rules", "move"),
    [
        ("S..E JXXX XM.X", "", {}, "roll"),
        ("SP.E JXXX XM.X", "roll 1, feel b1, roll 1, monster c3", {}, "wait"),
        (CHAMBERS, "roll 4, roll 3", LONG_GAME, "take 1"),
    ],
)
def test_a_phone_is_never_offered_a_move_that_the_game_is_about_to_play_for_it(rows, played, rules, move):
    by_hand = cave(rows, played, **rules)
    brisk = Match(by_hand.rules, replace(by_hand.setup, options={**by_hand.setup.options, ROLLS: ITSELF}))
    for each in by_hand.moves:
        brisk.play(each)
    asked, unasked = (PacedCave(CaveSession(match)) for match in (by_hand, brisk))

    def offered(paced):
        screen = screens.screen(paced.controls["red"])
        return {screen["tap"], *(button["id"] for button in screen["buttons"])}

    assert (asked.session.plays_on_by_itself, move in offered(asked)) == (False, True)
    assert (unasked.session.plays_on_by_itself, move in offered(unasked)) == (True, False)
    assert "use clairvoyant" in offered(unasked)
    unasked.update(1)
    assert str(brisk.moves[len(by_hand.moves)]).startswith(move)


def test_a_phone_is_still_asked_which_of_two_dice_it_takes(counted):
    counted.paced.session.options = replace(counted.paced.session.options, brisk=True)
    counted.paced.update(5)
    assert [each["id"] for each in counted["red"]["buttons"] if each["group"] == "die"] == [
        "take 1",
        "take 2",
    ]


def test_a_computer_teammate_does_not_tell_what_only_a_friend_heard():
    def remarks(private_senses, pips):
        rows = f"E{'.' * 11}S{'.' * 11}M. {'X' * 12}J{'X' * 13}"
        red = "roll 6, " + "".join(f"feel {column}1, " for column in "nopqrs") + "move s1"
        played = f"{red}, roll 1, feel l1, move l1, roll 1, monster z1"
        played += ", roll 3, feel t1, feel u1, feel v1, move v1, roll 1, feel k1, move k1, roll 1, monster y1"
        session = CaveSession(cave(rows, played, party="clairvoyant beartrap", hearing=True))
        session.private_senses = private_senses
        session.hand_over("blue", to_bot=True)
        for move in ("roll 1", "feel u1", "move u1"):
            session.match.play(move)
        while session.phase != "monster_roll" and session.step():
            pass
        session.match.play(f"roll {pips}")
        session.step()
        return [str(event.words) for event in session.history(DM) if isinstance(event, Spoke)]

    at_one_screen, on_phones = (
        str([remarks(private, pips) for pips in range(1, 7)]) for private in (False, True)
    )
    assert (
        "Bear Trap" in at_one_screen or "not chance" in at_one_screen,
        "close" in on_phones or "not chance" in on_phones,
    ) == (True, False)


@pytest.fixture
def counted():
    return Cave(CHAMBERS, "roll 4, roll 2, roll 3", **LONG_GAME)


def places(screen, fact):
    return {(tile["x"], tile["y"]): tile[fact] for tile in screen["map"]["tiles"] if tile.get(fact)}


def test_a_die_is_taken_and_a_count_and_a_mark_reach_only_their_own_seat(counted):
    red = counted.paced.controls["red"]
    assert [each["pips"] for each in counted["red"]["buttons"] if each["group"] == "die"] == [4, 2]
    for button in ("take 1", "right", "down", "mark 2 1"):
        red.press(button)
    assert places(counted["red"], "count") == {(1, 0): 1, (1, 1): 1}
    assert places(counted["red"], "signs") == {(2, 1): ["mark"]}
    assert (places(counted["blue"], "count"), places(counted["blue"], "signs")) == ({}, {})
    assert counted["blue"]["dice"] == (2,)


def test_only_the_seat_that_takes_a_die_is_told_that_it_has_feels(counted):
    counted.play("take 1")
    assert ["You have 4 feels" in " ".join(counted[seat]["log"]) for seat in ("red", "blue")] == [True, False]


def test_the_look_under_open_dice_stays_on_its_own_map_alone(counted):
    counted.play("use red clairvoyant")
    assert (counted["red"]["screen"], places(counted["red"], "art")[2, 1]) == ("play", "spikes")
    assert "spikes" not in places(counted["blue"], "art").values()


def test_a_short_look_shows_only_what_is_in_sight_and_names_no_tile():
    board = Cave(CHAMBERS, look_radius=1).play("use red clairvoyant")["red"]["board"]
    assert [(tile["x"], tile["y"], tile["name"]) for tile in board["tiles"]] == [
        (x, y, "") for y in (0, 1) for x in (0, 1)
    ]
