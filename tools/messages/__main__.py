"""With no command, brings the template and every language in step with the source and the levels."""

import argparse
import sys
from pathlib import Path

from . import bulk, catalogues, source


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.messages",
        description=__doc__,
        epilog=bulk.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command")
    for name, text in (("missing", "print what has no translation"), ("show", "print each with its English")):
        command = commands.add_parser(name, help=text)
        command.add_argument("language", choices=catalogues.LANGUAGES)
        command.add_argument("under", nargs="*", default=[""], help="only from these folders, like engine/ui")
    command = commands.add_parser("fill", help="take numbered translations from a file")
    command.add_argument("language", choices=catalogues.LANGUAGES)
    command.add_argument("file", type=Path)
    command = commands.add_parser("loose", help="list English that is no message")
    command.add_argument("paths", nargs="*", type=lambda text: Path(text).resolve())
    return parser.parse_args()


def main() -> int:
    call = _arguments()
    if call.command == "loose":
        print(*source.loose_english(call.paths or source.PACKAGES), sep="\n")
        return 0
    wanted, refused = catalogues.template(), []
    if not call.command:
        (catalogues.FOLDER / "template.pot").write_bytes(catalogues.as_po(wanted))
    for code in [call.language] if call.command else catalogues.LANGUAGES:
        catalogue = catalogues.in_step(catalogues.read(code), wanted)
        if call.command in ("missing", "show"):
            print(*bulk.lines(catalogue, call.command == "missing", tuple(call.under)), sep="\n")
            continue
        if call.command == "fill":
            refused = bulk.fill(catalogue, call.file.read_text(encoding="utf-8-sig"))
        catalogues.write(catalogue)
        missing = sum(map(catalogues.is_missing, catalogues.messages_of(catalogue)))
        print(*refused, f"{code}: {missing} of {len(catalogue)} messages are missing.", sep="\n")
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main())
