"""Opening what was named on the command line, or dropped on the window or the program."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from engine.core.words import tr, tr_n
from engine.formats.packs import Pack, is_pack
from engine.formats.problems import Refused, printable
from engine.formats.records import is_record, read_record
from engine.scenes import last_played
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.own_files import attempt, some_of
from engine.scenes.making.preview import describe
from engine.storage import sharing
from engine.ui.app import App
from engine.ui.render.text_layout import shortened

MOST_PROBLEMS, MOST_LEVELS = 3, 6


def open_file(app: App, paths: Sequence[Path], seed: int | None = None) -> None:
    """A record, a level or a pack; or several levels, as one pack."""
    first, *others = [path.absolute() for path in paths]
    if others or is_pack(first):
        _open_pack(app, app.library.open_dropped([first, *others]), seed)
    elif is_record(first):
        open_record(app, first)
    else:
        _open_level(app, first, seed)


def start_on_phones(app: App, path: Path, seed: int | None) -> None:
    """A level goes straight to where phones join, as that is its set-up."""
    file = app.library.file(path.absolute()) if path.is_file() and not is_record(path) else None
    if file and file.game and not scenes_of(file.game).takes_phones:
        text = tr("This game is not played on phones, so it opens without them.")
        print(f"warning: {text}", file=sys.stderr)
        app.notices.show(text)
    elif file and file.game and file.level:
        app.push(scenes_of(file.game).start_level(app, file, seed))


def _open_level(app: App, path: Path, seed: int | None) -> None:
    file = app.library.file(path)
    if file.text:
        app.go_home(scenes_of(file.game or app.games[0]).home(app, file, seed))
    else:
        text = f"{printable(str(path))}\n{file.problems[0].message}"
        app.push(Dialog(app, tr("Cannot open that file"), text))


def open_record(app: App, path: Path) -> None:
    try:
        game, match = read_record(path, app.games)
    except Refused as refused:
        problems = [describe(problem) for problem in refused.problems if not problem.warning]
        lines = [printable(path.name), *problems[:MOST_PROBLEMS]]
        app.push(Dialog(app, tr("Cannot open that game"), "\n".join(lines)))
        return
    # Someone else's file is never written to: the game goes on in a save of its own.
    save = path if path.parent == app.saves.unfinished_folder else None
    scene = scenes_of(game).resume(app, match, save)
    if match.is_over:
        app.push(scene)
    else:
        app.go_home(scene)


def _open_pack(app: App, pack: Pack, seed: int | None) -> None:
    if not pack.levels:
        app.push(Dialog(app, tr("Cannot open that pack"), "\n".join(_problems(pack))))
        return
    kept = app.library.own_version(pack)
    if kept and sharing.is_same(kept, pack):
        _show(app, kept, seed)
    elif kept and _is_surely_a_version(kept, pack) and app.library.is_outdated(pack, kept):
        _show(app, kept, seed)
        answers = [
            Answer(tr("Play the newer one"), id="newer", icon="play"),
            Answer(tr("Open the older one"), partial(_show, app, pack, seed), id="older", icon="back"),
        ]
        app.push(Dialog(app, shortened(pack.name, 40), tr("You already have a newer version."), answers))
    else:
        _show(app, pack, seed)
        if (kept and _is_surely_a_version(kept, pack)) or not app.library.is_kept(pack):
            _offer(app, pack, kept, seed)


def _is_surely_a_version(kept: Pack, pack: Pack) -> bool:
    """Two children may well both send "My adventure", with a "Level 1" in it."""
    return bool(sharing.changes(kept, pack).same or (kept.author and pack.author))


def _offer(app: App, pack: Pack, kept: Pack | None, seed: int | None) -> None:
    keep, play = partial(_keep, app, pack, seed), Answer(tr("Just play"), id="play", icon="play")
    if kept is None:
        answers = [Answer(tr("Keep it"), keep, id="keep", icon="save"), play]
        lines = [about_pack(pack), tr("Keep it with your own levels?")]
    else:
        update = Answer(tr("Update"), partial(_update, app, kept, pack, seed), id="update", icon="gift")
        both = Answer(tr("Keep both"), keep, id="keep", icon="copy")
        answers = [update, both, play] if _is_surely_a_version(kept, pack) else [both, update, play]
        lines = [tr("You have another version of this pack."), *_what_changes(kept, pack), *_problems(pack)]
    app.push(Dialog(app, shortened(pack.name, 40), "\n".join(lines), answers))


def _what_changes(old: Pack, new: Pack) -> Iterator[str]:
    added, changed, removed, _ = sharing.changes(old, new)
    if added:
        yield tr("New: {levels}.", levels=some_of(added, MOST_LEVELS))
    if changed:
        yield tr("Changed, and to be won again: {levels}.", levels=some_of(changed, MOST_LEVELS))
    if removed:
        yield tr("Gone: {levels}.", levels=some_of(removed, MOST_LEVELS))
    if not (added or changed or removed):
        yield tr("Every level plays as before.")
    yield tr("An update keeps your scores and saved games, and can be undone.")


def _update(app: App, kept: Pack, pack: Pack, seed: int | None) -> None:
    def update() -> None:
        _show(app, app.library.update(kept, pack), seed)
        app.notices.show(tr("Updated. To go back, pick More and then Undo the update."))

    attempt(app, tr("It was not updated"), kept.path, update)


def undo_update(app: App, folder: Path) -> Answer:
    def undo() -> None:
        _open_pack(app, app.library.undo_update(folder), None)
        app.notices.show(tr("The pack is as it was before the update."))

    action = partial(attempt, app, tr("That was not undone"), folder, undo)
    text = tr("Bring back the version that you had before.")
    return Answer(tr("Undo the update"), action, text, id="undo update", icon="back")


def keep_pack(app: App, pack: Pack, seed: int | None) -> None:
    """It asks first if the player has another version."""
    if kept := app.library.own_version(pack):
        _offer(app, pack, kept, seed)
    else:
        _keep(app, pack, seed)


def _keep(app: App, pack: Pack, seed: int | None) -> None:
    def keep() -> None:
        _show(app, app.library.keep(pack), seed)
        app.notices.show(tr("Kept. You will find it on the main menu."))

    attempt(app, tr("It was not kept"), app.library.own_folder / "pack", keep)


def _show(app: App, pack: Pack, seed: int | None) -> None:
    """At the first level that can be played and is not done."""
    sound = [(file, scenes_of(file.game), file.level) for file in pack.levels if file.game and file.level]
    waiting = (each for each in sound if not each[1].standing(app, each[2]).done)
    file, scenes, _ = next(waiting, sound[0] if sound else (pack.levels[0], scenes_of(app.games[0]), None))
    app.settings[last_played.OPENED_FOLDER] = str(pack.path)
    app.go_home(scenes.home(app, file, seed))


def about_pack(pack: Pack) -> str:
    levels, author = len(pack.levels), shortened(pack.author, 60)
    size = tr_n("{count} level.", "{count} levels.", levels)
    if author:
        size = tr_n("{count} level by {author}.", "{count} levels by {author}.", levels, author=author)
    return "\n".join(filter(None, [size, shortened(pack.description, 500), *_problems(pack)]))


def _problems(pack: Pack) -> list[str]:
    errors_first = sorted(pack.problems, key=lambda problem: problem.warning)
    lines = [f"{printable(each.path.name)}: {each.message}" for each in errors_first[:MOST_PROBLEMS]]
    if len(pack.problems) > MOST_PROBLEMS:
        lines.append(tr_n("And {count} more.", "And {count} more.", len(pack.problems) - MOST_PROBLEMS))
    return lines
