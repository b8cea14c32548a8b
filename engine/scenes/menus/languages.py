"""Picking a language, without having to read the present one."""

from functools import partial

from engine.core.words import tr
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import Picker
from engine.scenes.making.own_files import why_not_written
from engine.scenes.menus import sentences
from engine.ui import preferences
from engine.ui.app import App
from engine.ui.widgets.listing import ListRow


def ask_language(app: App) -> None:
    names = app.languages.names()
    codes = list(names)

    def pick(row: int) -> None:
        app.settings[preferences.LANGUAGE] = codes[row]
        app.follow_language()
        app.speech.hush()
        app.go_home()

    rows = [ListRow(name, icon="ui/icons/globe") for name in names.values()]
    now = codes.index(app.language) if app.language in codes else 0
    add = Answer(tr("Add a language"), partial(_explain, app), id="add", icon="add")
    app.push(Picker(app, sentences.LANGUAGE(), rows, now, pick, others=lambda row: [add], is_menu=True))


def _explain(app: App) -> None:
    text = tr(
        "Open template.pot in Poedit, a free program, and translate as much as you like. "
        "Save it in the same folder. Your language is then in this list."
    )
    folder = Answer(tr("Open my folder"), partial(_show_template, app), id="folder", icon="folder")
    app.push(Dialog(app, tr("Add a language"), text, [folder, Answer(tr("Cancel"))]))


def _show_template(app: App) -> None:
    try:
        desktop.show(app, app.languages.lay_out_template(), select=True)
    except OSError as error:
        app.notices.report(why_not_written(app.languages.own_folder / "template.pot", error))
