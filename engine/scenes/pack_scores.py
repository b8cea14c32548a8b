"""Which of a level's scores were made in its own pack. A copy in another pack shares its table, but not its tick."""

from pathlib import Path

from engine.core.level import Level
from engine.game import Game
from engine.storage.places import UNKNOWN, Place, is_same_pack, short_path
from engine.storage.saves import is_record_of
from engine.storage.scores import ScoreTable
from engine.ui.app import App


def place_of(app: App, level_file: Path | None) -> Place | None:
    if level_file is None:
        return None
    library, short = app.library, short_path(level_file, app.folder)
    if library.shipped_as(level_file):
        return Place(short, shipped=True)
    pack = library.contents_of(level_file).pack_file
    folder = pack.path.parent
    is_loose = folder == library.own_folder or Path(short).is_absolute()
    return Place(short, pack.name or ("" if is_loose else folder.name), pack.author)


def points_in_its_pack(app: App, game: Game, level: Level) -> list[int]:
    """The best from each league. For a level that has no file, wherever they were scored."""
    tables = app.scores.own_tables(level)
    here = place_of(app, level.file) if tables else None
    if here is None:
        return [score.points for table in tables for score in table.scores[:1]]

    def counts(table: ScoreTable, place: Place) -> bool:
        if place == UNKNOWN:
            return not _is_of_the_original(app, game, level, table)
        return is_same_pack(place, here, app.folder)

    return [points for table in tables for place, points in table.places.items() if counts(table, place)]


def _is_of_the_original(app: App, game: Game, copy: Level, table: ScoreTable) -> bool:
    """Whether an older release's scores were all made on a shipped level, of which this is a copy."""
    if table.level == copy.name or not all(is_record_of(each.record, table.level) for each in table.scores):
        return False
    shipped = (file.level for pack in app.library.shipped_packs(game) for file in pack.levels)
    return any(each and (each.name, each.fingerprint) == (table.level, table.content) for each in shipped)
