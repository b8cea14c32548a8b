import random

from engine.formats.reader.document import data_text, read_data
from engine.storage.plain import read_plain


def test_the_shortcut_agrees_with_the_parser_or_declines(tmp_path):
    chance, path, taken = random.Random(1), tmp_path / "settings.yaml", 0
    pieces = [*"ab1 ,.-/:#%'\"\\\t\r\në\u201c\u00a0_~", "null", "on", "  ", "- ", "\na: b"]
    for _ in range(1500):
        texts = {key: "".join(chance.choices(pieces, k=chance.randrange(5))) for key in ("a", "key_2")}
        typed = "".join(f"{key}: {text}\n" for key, text in texts.items())
        path.write_bytes(chance.choice((data_text(texts), typed)).encode())
        if (plain := read_plain(path)) is not None:
            taken += 1
            assert plain == read_data(path)
    assert taken > 200
