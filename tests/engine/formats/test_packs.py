"""Packs as folders and zips, as strangers send them."""

import io
import json
import os
import subprocess
import sys
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.cli.commands import run
from engine.formats import zips
from engine.formats.pack_file import pack_file_text, read_pack_file
from engine.formats.packs import opened_pack
from tests.engine.formats.samples import CAVE_TEXT, FOREST_TEXT, filled, png

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights")


def read_pack(path, games):
    with opened_pack(path, games) as pack:
        return pack


def names(pack):
    return [file.name for file in pack.levels]


def messages(pack):
    problems = [*pack.problems, *(problem for file in pack.levels for problem in file.problems)]
    return [problem.message for problem in problems]


def zipped(path, files, encoding=None):
    """With an encoding, names are written in it and nothing says so."""

    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):  # noqa: N802
            return self.filename.encode(encoding), self.flag_bits

    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(Entry(name) if encoding else name, content, zipfile.ZIP_DEFLATED)
    return path


def test_levels_go_in_natural_order_and_other_files_are_left_in_peace(tmp_path):
    levels = ["1.yaml", "2 b.yml", "10.YAML", "a.yaml.txt", "a 2.yaml", "Ärger.yaml", "bare", "plain.txt"]
    others = {
        "read me.txt": "The game: fun.",
        ".hidden.yaml": "",
        "~lock.yaml": "",
        "1.yaml.bak": FOREST_TEXT,
    }
    pack = read_pack(filled(tmp_path, dict.fromkeys(reversed(levels), FOREST_TEXT) | others), GAMES)
    assert [file.path.name for file in pack.levels] == levels
    assert messages(pack) == []


def test_pack_yaml_sets_the_order_and_loses_no_level(tmp_path):
    listing = "name: Trip\nlevels:\n- C.yaml\n- gone.yaml\n- deep/d.yaml\n- a\n- c.yaml\n"
    levels = dict.fromkeys(["a.yaml", "b.yaml", "c.yaml", "deep/d.yaml", "deep/e.yaml"], FOREST_TEXT)
    pack = read_pack(filled(tmp_path, levels | {"pack.yaml": listing}), GAMES)
    assert (pack.name, names(pack)) == ("Trip", ["c", "d", "a", "b", "e"])
    assert [(problem.line, problem.warning) for problem in pack.problems] == [(4, True), (7, True)]


def test_a_level_may_be_called_pack(tmp_path):
    assert names(read_pack(filled(tmp_path, {"pack.yaml": FOREST_TEXT}), GAMES)) == ["pack"]


def test_a_packs_looks_go_to_each_level_that_can_use_them_and_has_none(tmp_path):
    files = {
        "pack.yaml": "theme: snow\npictures: {stag: a.png, exit: a.png, red: b.png}",
        "1.yaml": FOREST_TEXT,
        "2.yaml": FOREST_TEXT + "theme: River\npictures:\n  stag: B.PNG\n",
        "3.yaml": CAVE_TEXT,
    }
    a, b = tmp_path / "a.png", tmp_path / "b.png"
    pack = read_pack(filled(tmp_path, files | {"a.png": png(), "b.png": png()}), GAMES)
    assert [(file.level.theme, file.level.pictures) for file in pack.levels] == [
        ("snow", {"stag": a, "exit": a}),
        ("river", {"stag": b, "exit": a}),
        ("", {"exit": a, "red": b}),
    ]
    assert (pack.levels[0].draft.theme, pack.levels[0].draft.pictures) == ("", {})
    assert pack.levels[0].level.fingerprint == pack.levels[1].level.fingerprint


def jpeg(width, height):
    frame = b"\xff\xc0\0\x0b\x08" + height.to_bytes(2) + width.to_bytes(2) + b"\x01\x01\x11\0"
    return b"\xff\xd8\xff\xe0\0\x02" + frame + b"\xff\xda\0\x02\xff\xd9"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.png", b"", "no file 'gone.png'"),
        ("x.png", b"", "'x.png' is damaged"),
        ("x.png", png()[:-5], "'x.png' is damaged"),
        ("x.png", jpeg(9, 9)[:-2], "'x.png' is damaged"),
        ("x.png", b"<svg/>", "no PNG or JPEG"),
        ("x.png", png(9000, 9000), "65 megapixels"),
        ("x.png", jpeg(60000, 2), "pixels a side"),
        ("../secret.png", b"", "outside"),
        ("..\\secret.png", b"", "outside"),
        ("/secret.png", b"", "outside"),
        ("C:secret.png", b"", "outside"),
        ("x" * 300, b"", "no file"),
    ],
    ids=range(12),
)
def test_a_bad_picture_is_a_warning_and_the_level_plays(tmp_path, name, content, cause):
    level = f"{FOREST_TEXT}pictures:\n  stag: {name}\n  player: photo.jpg\n"
    files = {"secret.png": png(), "p/1.yaml": level, "p/x.png": content, "p/photo.jpg": jpeg(4032, 3024)}
    (file,) = read_pack(filled(tmp_path, files) / "p", GAMES).levels
    assert list(file.level.pictures) == ["player"]
    assert [(cause in problem.message, problem.line) for problem in file.problems] == [(True, 7)]


@needs_links
def test_no_link_leads_out_of_a_pack(tmp_path):
    files = {
        "outside/secret.yaml": FOREST_TEXT,
        "outside/secret.png": png(),
        "p/1.yaml": FOREST_TEXT + "pictures: {stag: a.png, wolf: folder/secret.png}",
        "p/pack.yaml": "levels: [../outside/secret.yaml, folder/secret.yaml]",
    }
    folder = filled(tmp_path, files) / "p"
    for link, target in {"2.yaml": "secret.yaml", "a.png": "secret.png", "folder": ""}.items():
        (folder / link).symlink_to(tmp_path / "outside" / target)
    os.mkfifo(folder / "pipe.yaml")
    pack = read_pack(folder, GAMES)
    assert (names(pack), pack.levels[0].level.pictures) == (["1"], {})
    assert ["outside" in message for message in messages(pack)] == [True] * 7


@pytest.mark.parametrize(("form", "encoding"), [("NFC", None), ("NFC", "cp850"), ("NFD", "utf-8")])
@pytest.mark.parametrize("wrapper", ["", "Fête/", "Fête\\"])
def test_zips_as_windows_and_macos_make_them(tmp_path, form, encoding, wrapper):
    files = {
        "pack.yaml": "name: Fête\nlevels: [øl.yaml, Zoë.yaml]",
        "Zoë.yaml": FOREST_TEXT + "pictures: {stag: mémé.png}",
        "øl.yaml": CAVE_TEXT,
        "mémé.png": png(),
        ".DS_Store": "\0",
        "Thumbs.db": "\0",
    }
    files = {unicodedata.normalize(form, wrapper + name): content for name, content in files.items()}
    pack = read_pack(zipped(tmp_path / "a.ZIP", files | {"__MACOSX/._1.yaml": "\0"}, encoding), GAMES)
    assert (pack.name, names(pack), messages(pack)) == ("Fête", ["øl", "Zoë"], [])


def test_a_folder_with_no_level_stands_for_the_packs_in_it(tmp_path):
    files = {"read me.txt": "Hello", "10/a.yaml": FOREST_TEXT, "2/b.yaml": CAVE_TEXT}
    assert names(read_pack(zipped(tmp_path / "a.zip", files), GAMES)) == ["b", "a"]


def test_no_entry_is_written_outside_the_folder(tmp_path):
    link = zipfile.ZipInfo("link")
    link.external_attr = 0o120777 << 16
    bad = [
        "../up.yaml",
        "a/../../up.yaml",
        "..\\up.yaml",
        f"{tmp_path}/root.yaml",
        "C:drive.yaml",
        "ONE.yaml",
    ]
    files = dict.fromkeys(["one.yaml", "nul.yaml", "ab:stream.yaml", *bad], FOREST_TEXT) | {link: ".."}
    path = zipped(tmp_path / "a.zip", files)
    _, warnings = zips.unpack(path, tmp_path / "out")
    assert len(warnings) == len(bad) + 1
    written = {each.relative_to(tmp_path).as_posix() for each in tmp_path.rglob("*")}
    assert written == {"a.zip", "out", "out/one.yaml", "out/_nul.yaml", "out/ab_stream.yaml"}


@pytest.mark.parametrize(
    "spoil", [lambda raw: b"", lambda raw: raw[:-30], lambda raw: raw[:40] + b"?" + raw[41:]]
)
def test_a_damaged_zip_is_refused(tmp_path, spoil):
    path = zipped(tmp_path / "a.zip", {"1.yaml": FOREST_TEXT})
    path.write_bytes(spoil(path.read_bytes()))
    assert ["damaged" in message for message in messages(read_pack(path, GAMES))] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_past_its_limits_a_pack_is_refused_under_a_cap_on_memory(tmp_path):
    import resource

    many = zipped(tmp_path / "many.zip", {f"{number}": "" for number in range(zips.MOST_ENTRIES + 1)})
    wordy = zipped(tmp_path / "wordy.zip", {"1.yaml": bytes(zips.MOST_LEVEL_BYTES + 1)})
    with zipfile.ZipFile(tmp_path / "large.zip", "w") as archive:
        archive.writestr("a.png", "")
        archive.filelist[0].file_size = zips.MOST_UNPACKED_BYTES + 1
    with zipfile.ZipFile(tmp_path / "liar.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.png", bytes(20_000_000))
        archive.filelist[0].file_size = 9
    with zipfile.ZipFile(index := io.BytesIO(), "w") as archive:
        archive.writestr("a", "")
    start, end = (index.getvalue().index(mark) for mark in (b"PK\1\2", b"PK\5\6"))
    entries, last = index.getvalue()[start:end] * 600_000, index.getvalue()[end:]
    (tmp_path / "index.zip").write_bytes(entries + last[:12] + len(entries).to_bytes(4, "little") + bytes(6))
    pixels = {"1.yaml": FOREST_TEXT + "pictures: {stag: a.png}", "a.png": png(2**31 - 1, 2**31 - 1)}
    files = [many, wordy, "large.zip", "liar.zip", "index.zip", zipped(tmp_path / "pixels.zip", pixels)]
    done = subprocess.run(
        [sys.executable, Path(__file__).parents[3] / "dice_in_the_dark.py", "check", *files],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (150 << 20, 150 << 20)),
        check=False,
    )
    causes = ["5,000", "16 MiB", "256 MiB", "damaged", "5,000", "megapixels"]
    lines = [line for line in done.stderr.splitlines() if not line.startswith(" ")]
    assert all(cause in line for cause, line in zip(causes, lines, strict=True)), done.stderr
    assert (done.returncode, "1 warning" in done.stdout) == (1, True)


@pytest.mark.parametrize("make", [filled, zipped])
def test_check_takes_a_pack_and_one_bad_level_does_not_stop_the_rest(tmp_path, capsys, make):
    path = make(tmp_path / "a.zip", {"10.yaml": FOREST_TEXT, "2.yaml": "game: chess", "1.yaml": CAVE_TEXT})
    assert run(GAMES, ["check", str(path), "--json"]) == 1
    out, err = capsys.readouterr()
    assert [json.loads(line)["name"] for line in out.splitlines()] == ["1", "10"]
    assert err.startswith(f"{path / '2.yaml'}:1:")


def test_an_empty_folder_is_refused(tmp_path, capsys):
    assert run(GAMES, ["check", str(tmp_path)]) == 1
    assert "no level" in capsys.readouterr().err


def test_writing_pack_yaml_keeps_comments_unknown_keys_and_what_it_could_not_use(tmp_path):
    text = (
        "# For Sam\nname: Trip  # so far\nmood: [1, 2]\ntheme: moon\npictures:\n  stag: gone.png\n"
        "levels:\n  - a.yaml  # easy\n  # the hard one\n  - b.yaml\n"
    )
    file = read_pack_file(filled(tmp_path, {"pack.yaml": text}) / "pack.yaml", GAMES)
    assert pack_file_text(file, GAMES) == text
    pictures = {"wolf": tmp_path / "photos/dog.png"}
    changed = replace(
        file, name="No", description="One.\n\nTwo.", levels=("b.yaml", "a.yaml"), pictures=pictures
    )
    written = pack_file_text(changed, GAMES)
    assert yaml.safe_load(written) == yaml.safe_load(text) | {
        "name": "No",
        "description": "One.\n\nTwo.",
        "pictures": {"stag": "gone.png", "wolf": "photos/dog.png"},
        "levels": ["b.yaml", "a.yaml"],
    }
    assert written.startswith('# For Sam\nname: "No"  # so far\n')
    assert written.endswith("  # the hard one\n  - b.yaml\n  - a.yaml  # easy\n")


@pytest.mark.parametrize("make", [filled, zipped])
def test_the_levels_of_a_subfolder_follow_the_packs_own(tmp_path, make):
    files = {"Birthday/bonus/1.yaml": CAVE_TEXT, "Birthday/1.yaml": FOREST_TEXT}
    assert [file.game for file in read_pack(make(tmp_path / "a.zip", files), GAMES).levels] == list(GAMES)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp866", "Кот"),
        ("cp932", "表"),
        ("cp852", "Żółć"),
        ("cp936", "小猫"),
        ("cp737", "Γάτα"),
        ("cp850", "øl"),
    ],
)
@pytest.mark.parametrize("wrapper", ["", "a/"])
def test_a_levels_own_words_tell_the_code_page_of_the_names(tmp_path, encoding, name, wrapper):
    files = {
        f"{wrapper}{name}.yaml": f"{FOREST_TEXT}pictures: {{stag: {name}.png}}",
        f"{wrapper}{name}.png": png(),
    }
    pack = read_pack(zipped(tmp_path / "a.zip", files, encoding), GAMES)
    assert (names(pack), messages(pack)) == ([name], [])


@pytest.mark.parametrize(("encoding", "name"), [("cp866", "Кот"), ("cp932", "表"), ("cp850", "Zoë")])
def test_with_no_such_words_the_likeliest_is_taken(tmp_path, encoding, name):
    assert names(read_pack(zipped(tmp_path / "a.zip", {f"{name}.yaml": CAVE_TEXT}, encoding), GAMES)) == [
        name
    ]


@pytest.mark.parametrize("name", ["a.7z", "a.RAR", "a.tar.gz"])
def test_another_kind_of_archive_is_named_for_what_it_is(tmp_path, capsys, name):
    assert run(GAMES, ["check", str(filled(tmp_path, {name: bytes(2 << 20)}) / name)]) == 1
    assert "opens only zips" in capsys.readouterr().err


@pytest.mark.parametrize(("beside", "is_warning"), [({}, False), ({"1.yaml": CAVE_TEXT}, True)])
def test_a_zip_inside_a_zip_is_never_passed_over_in_silence(tmp_path, beside, is_warning):
    inner = zipped(tmp_path / "inner.zip", {"1.yaml": FOREST_TEXT}).read_bytes()
    (problem,) = read_pack(zipped(tmp_path / "a.zip", {"inner.zip": inner} | beside), GAMES).problems
    assert (problem.path.name, problem.warning) == ("inner.zip", is_warning)
    assert "zip inside a zip" in problem.message


@pytest.mark.parametrize(
    "copy",
    [
        "a (Ann's conflicted copy 2026-01-02).yaml",
        "a (conflicted copy 2026-01-02 101500).yaml",
        "a (In Konflikt stehende Kopie von PC 2026-01-02 (1)).yaml",
        "a.sync-conflict-20260102-101500-ABCDEF7.yaml",
    ],
)
def test_a_conflict_copy_is_left_out_with_a_word_unless_it_is_all_there_is(tmp_path, copy):
    filled(tmp_path, dict.fromkeys([copy, "a (conflict).yaml"], FOREST_TEXT))
    assert len(read_pack(tmp_path, GAMES).levels) == 2
    pack = read_pack(filled(tmp_path, {"a.yaml": FOREST_TEXT}), GAMES)
    assert (names(pack), [problem.path.name for problem in pack.problems]) == (["a", "a (conflict)"], [copy])
