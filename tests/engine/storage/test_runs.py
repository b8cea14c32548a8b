"""A run on disk: nothing is lost, and nothing is rolled twice."""

import gzip
import json
import random
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from engine.formats.records import read_record
from engine.storage.run_file import RunFile
from engine.storage.runs import Best
from tests.running import WITH_RUNS, Player, plan

pytestmark = pytest.mark.parametrize("description", WITH_RUNS, ids=lambda game: game.id)


def reopened(player, home, **options):
    player.folder.writer.finish()
    return Player(home, player.description, **options)


def test_a_run_is_read_back_as_it_stood_after_every_choice_and_level(home, description):
    player = Player(home, description)
    file = player.begin()
    while not file.run.standing.outcome:
        assert reopened(player, home).latest().run == file.run
        if offers := file.run.standing.offers:
            file.choose(file.rules.bot_choice(file.run, file.rules.bots[1]).id)
            assert file.run.standing.offers != offers
        else:
            player.play_level(file)
    assert reopened(player, home).latest().run == file.run


def test_a_level_goes_on_with_the_same_dice(home, description):
    player = Player(home, description)
    *_, session = islice(player.moves(player.begin()), 7)
    match = reopened(player, home).latest().match()
    assert (match.setup, match.moves) == (session.match.setup, session.match.moves)


def test_what_was_offered_outlives_the_generator(home, description, monkeypatch):
    player = Player(home, description)
    file = player.begin()
    for rule in ("opening", "after_choice", "after_level"):
        monkeypatch.setattr(type(file.rules), rule, lambda *_: pytest.fail("it was made again"))
    assert reopened(player, home).latest().run == file.run


def test_a_level_that_ended_just_before_a_kill_counts_once(home, description):
    player = Player(home, description)
    *_, session = player.moves(player.begin())
    assert session.match.is_over
    for _ in range(2):
        player = reopened(player, home)
        assert len(player.latest().run.chapters) == 1


def test_each_level_is_an_ordinary_record_that_outlasts_the_run(home, description):
    player = Player(home, description)
    file = player.begin()
    player.play_to_the_end(file)
    played = [file.played(index).moves for index in range(len(file.run.chapters))]
    file.close()
    player.play_level(player.begin(2))
    assert reopened(player, home).runs.entry(file.name) is None
    records = sorted((home / "runs" / file.name).iterdir())
    assert [read_record(path, [description])[1].moves for path in records] == played


def test_only_a_seeds_first_run_sets_a_best(home, description):
    player = Player(home, description)
    player.begin().close()
    again, fresh = player.begin(), player.begin(2)
    player.play_to_the_end(again)
    assert player.runs.best(description.id, *again.run.plan[1:]) is None
    player.play_to_the_end(fresh)
    standing, (_, tier, kit) = fresh.run.standing, fresh.run.plan
    runs = reopened(player, home).runs
    assert runs.best(description.id, tier, kit) == (standing.outcome, standing.score, fresh.run.depth)
    assert runs.best(description.id, tier + 1, kit) is None
    assert Best("won", 1, 5).beats(Best("left", 90, 4))


def test_a_hint_costs_the_best_and_an_undo_is_not_to_be_had(home, description):
    player = Player(home, description)
    file = player.begin()
    *_, session = islice(player.moves(file), 12)
    assert not getattr(session, "can_undo", False)
    session.wants_real_dice = True
    assert not session.uses_real_dice
    session.note(replace(session.notes, assisted=True))
    session.save()
    assert not reopened(player, home).latest().is_ranked


def test_a_window_that_fell_behind_never_puts_the_run_back(home, description):
    ahead = Player(home, description)
    file = ahead.begin()
    behind = reopened(ahead, home)
    stale = behind.latest()
    ahead.play_level(file)
    ahead.folder.writer.finish()
    next(behind.moves(stale))
    assert reopened(behind, home).latest().run == file.run
    assert stale.is_stale


def test_a_damaged_file_falls_back_on_its_spare(home, description):
    player = Player(home, description)
    file, troubles = player.begin(), []
    (home / "runs.json").write_text('{"format": 1, "runs": {"a": 3}}')
    assert reopened(player, home, report=troubles.append).latest().run == file.run
    assert "damaged" in troubles[0]


@pytest.mark.parametrize(
    "change", [{"playing": "moves: ["}, {"kit": "ladle"}, {"outcome": "drawn"}, {"offers": 3}]
)
def test_a_run_that_was_edited_out_of_shape_is_refused(home, description, change):
    player = Player(home, description)
    name = player.begin().name
    stored = json.loads((home / "runs.json").read_text())
    stored["runs"][name] |= change
    (home / "runs.json").write_text(json.dumps(stored))
    (home / "runs.json.spare").unlink()
    assert RunFile.load(reopened(player, home).runs, description, name) is None


@pytest.mark.parametrize("seed", range(2))
def test_a_kill_costs_at_most_the_move_being_written(home, description, seed):
    chance, command = random.Random(seed), [sys.executable, "-m", "tests.running", str(home), description.id]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[3]) as child:
        shown = [child.stdout.readline() for _ in range(chance.randint(5, 150))]
        time.sleep(chance.uniform(0, 0.02))
        child.kill()
        shown += child.stdout.readlines()
    name, levels, moves = [line for line in shown if line.endswith("\n")][-1].split()
    file = RunFile.load(Player(home, description).runs, description, name)
    kept = len(file.run.chapters), len(file.match().moves) if file.run.standing.due else 0
    assert kept >= (int(levels), int(moves) - 1)


def test_the_runs_that_were_stored_with_format_3_open_and_go_on(home, description):
    stored = Path(__file__).parents[2] / "fixtures/format-3"
    shutil.copytree(stored / "home", home)
    player = Player(home, description)
    answers = json.loads((stored / "answers.json").read_text())
    assert player.runs.best(description.id, *plan(description)[1:])
    assert len(player.runs.unfinished(description.id)) == 3
    for name in player.runs.unfinished(description.id):
        file = RunFile.load(player.runs, description, name)
        run, standing = file.run, file.run.standing
        assert answers[name] == {
            "game": description.id,
            "depth": run.depth,
            "score": standing.score,
            "offers": [offer.id for offer in standing.offers],
            "moves": len(file.match().moves) if standing.due else 0,
            "outcome": standing.outcome,
        }
        assert all(file.played(index).is_over for index in range(len(run.chapters)))
        assert all(map(file.rules.recount, run.chapters))
        assert file.rules.belongings(run)
        for offer in standing.offers:
            assert file.rules.card(run, offer).title
            assert file.rules.choose(run, offer.id) != run


def test_whatever_a_stored_run_offers_or_carries_can_be_shown_and_taken(home, description):
    stored = Path(__file__).parents[2] / "fixtures/format-3/every-offer.json.gz"
    home.mkdir()
    (home / "runs.json").write_bytes(gzip.decompress(stored.read_bytes()))
    player, rules = Player(home, description), description.parts.run
    entries = player.runs.unfinished(description.id)
    assert len(entries) >= 8
    for name, entry in entries.items():
        run = RunFile.load(player.runs, description, name).run
        assert [offer.id for offer in run.standing.offers] == [offer["id"] for offer in entry["offers"]]
        assert rules.headline(run) and rules.belongings(run) and all(map(rules.recount, run.chapters))
        for offer in run.standing.offers:
            assert rules.card(run, offer).title
            assert rules.belongings(rules.choose(run, offer.id))
        if due := run.standing.due:
            after = rules.finish_level(run, rules.bot_match(due, rules.bots[1]))
            assert all(rules.card(after, offer).title for offer in after.standing.offers)
