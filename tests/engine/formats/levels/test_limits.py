import json

import pytest

from engine.formats.reader.document import MOST_PROBLEMS
from tests.engine.formats.samples import FOREST, FOREST_TEXT, drawn, first_error, loaded, read

MIB = 1 << 20
LAUGHS = "a0: &a0 [x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))


def forest(width, height):
    return ["OO".ljust(width, ".")] + ["." * width] * (height - 1)


def test_the_largest_map_loads_however_it_is_written(tmp_path):
    rows = forest(128, 128)
    for text in ("|\n" + drawn(" ".join(row) for row in rows), json.dumps([list(row) for row in rows])):
        assert loaded(tmp_path, f"game: monsterchase\nmap: {text}").grid.rows == tuple(rows)


@pytest.mark.parametrize("size", [(129, 2), (2, 129), (100_000, 1), (2, 30_000)])
def test_a_larger_map_is_refused(tmp_path, size):
    file = read(tmp_path, "game: monsterchase\nmap: |\n" + drawn(forest(*size)))
    assert "128 by 128" in file.problems[0].message
    assert file.draft is None


def test_one_mebibyte_is_the_largest_file(tmp_path):
    padded = (FOREST_TEXT + ("# " + "words " * 20 + "\n") * 9000)[:MIB]
    assert loaded(tmp_path, padded).grid.rows == FOREST
    assert "1 MiB" in first_error(tmp_path, padded + " ").message


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (LAUGHS, "aliases"),
        (CHAIN, "nested"),
        ("loop: &loop [*loop]", "alias"),
        ("deep: " + "[" * 100_000, "nested"),
        ("name: " + "[" * 5000 + "]" * 5000, "nested"),
        ("deep: " + "{a: " * 100_000, "nested"),
        ("deep:\n" + "- " * 100_000, "nested"),
        ("".join(f"{' ' * depth}key:\n" for depth in range(999)), "nested"),
        ("many: [" + "a," * 30_000 + "]", "too large"),
        ("name: !!python/object/apply:builtins.len [abc]", "tags"),
        ("extra: !mine {a: b}", "tags"),
    ],
    ids=lambda value: value[:12],
)
def test_absurd_files_are_refused_by_cause(tmp_path, more, cause):
    assert cause in first_error(tmp_path, FOREST_TEXT + more).message


def test_a_modest_alias_works(tmp_path):
    assert loaded(tmp_path, f"name: &me Ann\nauthor: *me\n{FOREST_TEXT}").author == "Ann"


def test_a_flood_of_warnings_is_cut_short_and_hides_no_error(tmp_path):
    file = read(tmp_path, "".join(f"key{n}: 1\n" for n in range(200)) + FOREST_TEXT + "spawn_every: 0")
    assert [problem.warning for problem in file.problems] == [False] + [True] * MOST_PROBLEMS
