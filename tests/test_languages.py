"""Picking a language, a family's own, and keeping the shipped ones whole."""

import json
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog

from dice_in_the_dark import GAMES
from engine.cli.commands import run
from engine.core.words import in_language, tr, tr_n
from engine.storage.folders import shipped
from engine.storage.languages import Languages, system_languages
from engine.ui import preferences
from engine.ui.speech import speakers
from engine.ui.speech.clips import has_clip
from tests.tour.steps import NAMES
from tests.tour.whole import tour
from tools.messages import bulk, catalogues

LEVEL = min((shipped("levels") / "monsterchase").glob("[0-9]*.yaml"))


def family_language(home, code, words):
    catalogue = Catalog(code, fuzzy=False)
    for english, theirs in words.items():
        catalogue.add(english, theirs)
    path = home / "languages" / f"{code}.mo"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(catalogues.as_mo(catalogue))
    return path


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANGUAGE": "gl:es:de", "LANG": "de_DE"}, "es"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_systems_language_is_followed(home, monkeypatch, environment, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert Languages(home, pytest.fail).best_for(system_languages()) == code


def test_one_file_in_the_folder_adds_a_language_and_a_choice_beats_the_system(launch, home, monkeypatch):
    family_language(home, "fr_CA", {"Make levels": "Créer des niveaux"})
    game = launch()
    game.choose("language")
    assert [row.text for row in game.control("list").items] == ["English", "Deutsch", "Español", "fr-ca"]
    game.press("end", "enter")
    monkeypatch.setenv("LANGUAGE", "de")
    assert "Créer des niveaux Options" in launch().words


def test_a_familys_file_for_a_shipped_language_mends_it_and_keeps_the_rest(home):
    family_language(home, "de", {"Options": "Krimskrams"})
    languages = Languages(home, pytest.fail)
    with in_language(languages.load("de")):
        assert tr("Options") == "Krimskrams"
    assert languages.names()["de"] == "Deutsch"


@pytest.mark.parametrize(
    "damage", [lambda mo: b"", lambda mo: mo[:60], lambda mo: mo.replace(b"plural=(", b"plural=)")]
)
def test_a_damaged_file_and_a_lone_po_get_a_message(home, damage):
    path, told = family_language(home, "fr", {"Options": "Réglages"}), []
    path.write_bytes(damage(path.read_bytes()))
    path.with_name("it.po").touch()
    assert list(Languages(home, told.append).names()) == ["en", "de", "es"]
    assert "fr.mo is damaged" in told[0] and "it.po in Poedit" in told[1]


def test_the_template_is_laid_in_the_familys_folder(home):
    assert 'msgid "Options"' in Languages(home, pytest.fail).lay_out_template().read_text("utf-8")


def test_commands_speak_the_language_but_json_does_not(home, monkeypatch, capsys):
    run(GAMES, ["check", str(LEVEL), "--json"])
    english = capsys.readouterr().out
    family_language(home, "fr", {"fine": "parfait", json.loads(english)["name"]: "La forêt"})
    monkeypatch.setenv("LANGUAGE", "fr")
    run(GAMES, ["check", str(LEVEL)])
    assert "parfait" in capsys.readouterr().out
    run(GAMES, ["check", str(LEVEL), "--json"])
    assert capsys.readouterr().out == english


def test_another_language_has_the_systems_voice_for_it_and_no_english_clip(home, monkeypatch):
    calls = []
    monkeypatch.setattr(speakers.Command, "_run", lambda self, *arguments: calls.append(arguments))
    assert has_clip("Options.")
    with in_language(Languages(home, pytest.fail).load("de")):
        assert not has_clip("Options.")
        speakers.Command("espeak-ng").say("Hallo.", 1, 1)
    assert calls[0][-4:] == ("-v", "de", "--", "Hallo.")


# The catalogues.


def few_messages(*more):
    wanted = Catalog()
    for message in ("Hello,\n{name}.", ("One wolf.", "{count} wolves."), *more):
        wanted.add(message, locations=[("engine/a.py", None)])
    return wanted


def test_numbered_answers_reach_the_game_and_those_that_do_not_fit_are_refused(tmp_path):
    spanish = catalogues.in_step(catalogues.read("es", tmp_path), few_messages())
    _, hello, wolves = (line.split()[0] for line in bulk.lines(spanish, only_missing=True))
    wrong = [
        f"{hello} Hola, {{nombre}}.",
        f"{hello} Hola, {{name.",
        f"{wolves} Lobos.",
        f"{wolves} Uno. || Lobos.",
        "7 Sí.",
    ]
    assert len(bulk.fill(spanish, "\n".join(wrong))) == len(wrong)
    assert not bulk.fill(spanish, f"# a.py\n{hello} Hola,\\n{{name}}.\n{wolves} Un lobo. || {{count}} lobos.")
    catalogues.write(spanish, tmp_path)
    with (tmp_path / "es.mo").open("rb") as file, in_language(GNUTranslations(file)):
        assert tr("Hello,\n{name}.", name="Ana") == "Hola,\nAna."
        assert [tr_n("One wolf.", "{count} wolves.", count) for count in (1, 2)] == ["Un lobo.", "2 lobos."]
    assert not list(catalogues.faults("es", few_messages(), tmp_path))


def test_each_kind_of_fault_is_noticed(tmp_path):
    german = catalogues.in_step(catalogues.read("de", tmp_path), few_messages("Gone."))
    german["Hello,\n{name}."].string = "Hallo."
    catalogues.write(german, tmp_path)
    (tmp_path / "de.mo").write_bytes(b"")
    kinds = [fault.split()[0] for fault in catalogues.faults("de", few_messages(), tmp_path)]
    assert kinds == ["mismatched,", "missing:", "stale:", "stale:"]


def test_no_message_is_missing_stale_or_mismatched():
    """`python -m tools.messages` mends what is stale."""
    wanted = catalogues.template()
    assert [
        f"{code} {fault}" for code in catalogues.LANGUAGES for fault in catalogues.faults(code, wanted)
    ] == []
    assert (catalogues.FOLDER / "template.pot").read_bytes() == catalogues.as_po(wanted)


@pytest.mark.parametrize("text_size", [pytest.param("normal", marks=pytest.mark.release), "largest"])
@pytest.mark.parametrize("code", catalogues.LANGUAGES)
def test_nothing_on_the_tour_is_cut_off(game, code, text_size):
    game.set(preferences.TEXT_SIZE, text_size)
    game.speak(code)
    cut = {}
    for name in tour(game):
        game.picture()
        cut |= {text: name for text in game.app.canvas.cut_short - set(cut) if NAMES[2][:20] not in text}
    assert cut == {}
