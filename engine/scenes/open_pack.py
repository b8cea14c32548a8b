"""Opening a pack that came from someone else, and keeping it or updating the one that was kept."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from engine.core.words import tr, tr_n
from engine.formats.packs import Pack
from engine.formats.problems import printable
from engine.scenes import last_played
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.own_files import attempt, some_of
from engine.storage import sharing
from engine.ui.app import App
from engine.ui.render.text_layout import shortened

MOST_PROBLEMS, MOST_LEVELS = 3, 6


def open_pack(app: App, pack: Pack, seed: int | None) -> None:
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
        open_pack(app, app.library.undo_update(folder), None)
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
