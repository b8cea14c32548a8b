"""The pictures of one page, as SVG. Each file of art and each photo is embedded once, however often it shows."""

import re
from base64 import b64encode
from html import escape
from pathlib import Path

from engine.core.printable import Picture
from engine.storage import folders


def as_text(text: str) -> str:
    """Marks of direction and joiners stay: Persian and Hebrew need them."""
    return escape(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text))


class Gallery:
    """A picture fills a square of 100."""

    def __init__(self, gentle: bool) -> None:
        self._gentle = gentle
        self._ids: dict[Picture | Path, str] = {}
        self._shapes = ['<clipPath id="round"><circle cx="50" cy="50" r="42"/></clipPath>']

    @property
    def definitions(self) -> str:
        shapes = "\n".join(self._shapes)
        return f'<svg height="0" style="position: absolute" aria-hidden="true"><defs>{shapes}</defs></svg>'

    def use(self, picture: Picture, x: int = 0, y: int = 0) -> str:
        if picture not in self._ids:
            body = "".join(self._layers(picture))
            self._shapes.append(f'<g id="{self._new_id(picture)}">{body}</g>')
        return f'<use href="#{self._ids[picture]}" x="{x}" y="{y}"/>'

    def alone(self, picture: Picture) -> str:
        return f'<svg viewBox="0 0 100 100" aria-hidden="true">{self.use(picture)}</svg>'

    def _new_id(self, thing: Picture | Path) -> str:
        return self._ids.setdefault(thing, f"p{len(self._ids)}")

    def _layers(self, picture: Picture) -> list[str]:
        layers = [f'<rect width="100" height="100" fill="{picture.ground}"/>'] if picture.ground else []
        figure = self._figure(picture)
        layers.append(f'<g opacity=".5">{figure}</g>' if picture.is_faint else figure)
        if picture.mark:
            x, y, size = (76, 76, 36) if figure else (50, 50, 64)
            if figure:
                layers.append(
                    f'<circle cx="{x}" cy="{y}" r="22" fill="#fff" stroke="#000" stroke-width="2"/>'
                )
            place = f'x="{x}" y="{y + size // 3}" font-size="{size}" text-anchor="middle"'
            layers.append(f'<text {place} font-weight="bold">{as_text(picture.mark)}</text>')
        return layers

    def _figure(self, picture: Picture) -> str:
        if picture.photo and (photo := self._file(picture.photo)):
            ring = '<circle cx="50" cy="50" r="42" fill="none" stroke="#000" stroke-width="4"/>'
            return f'<g clip-path="url(#round)">{photo}</g>{ring}'
        sprite = folders.gentle_twin(picture.sprite) if self._gentle else picture.sprite
        return self._file(folders.shipped("assets") / "art" / f"{sprite}.svg") if sprite else ""

    def _file(self, path: Path) -> str:
        """Nothing if it cannot be read. A photo has been checked to be a PNG or a JPEG, whatever its name."""
        if path not in self._ids:
            try:
                raw = path.read_bytes()
            except OSError:
                return ""
            kind = "png" if raw.startswith(b"\x89PNG") else "jpeg" if raw.startswith(b"\xff") else "svg+xml"
            self._shapes.append(
                f'<image id="{self._new_id(path)}" width="100" height="100" preserveAspectRatio="xMidYMid slice" '
                f'href="data:image/{kind};base64,{b64encode(raw).decode()}"/>'
            )
        return f'<use href="#{self._ids[path]}"/>'
