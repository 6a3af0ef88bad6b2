"""Make the SVG figures light, and reserve their space so that no text jumps."""

import base64
import hashlib
import re
from typing import Any

from sphinx.application import Sphinx

from tools.checks.execution import executed

PIXELS_PER_POINT = 1.5  # at which a figure's type is about the size of the text
UNUSED_IDS = r"line2d|patch|text|[xy]tick"  # that matplotlib numbers its groups with
DRAWN = "[0-9a-f]" * 64 + ".svg"  # a cell's figure is named by its SHA-256


def link_images(
    app: Sphinx, page: str, template: str, context: dict[str, Any], _: object
) -> None:
    def with_size(match: re.Match[str]) -> str:
        svg = (executed(app) / match[1]).read_text("utf-8")
        if not (box := re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', svg)):
            return match[0]  # not matplotlib's
        width, height = (round(PIXELS_PER_POINT * float(side)) for side in box.groups())
        return f'{match[0]} width="{width}" height="{height}"'

    def as_file(match: re.Match[str]) -> str:
        """A report carries its figure as base64, which compresses badly."""
        svg = base64.b64decode(match[1])
        name = f"_images/{hashlib.sha256(svg).hexdigest()}.svg"
        (app.outdir / "_images").mkdir(exist_ok=True)
        (app.outdir / name).write_bytes(svg)
        return f'src="{context["pathto"](name, True)}"'

    body = context.get("body", "")  # the stock theme's search page has none
    body = re.sub(rf'src="[./]*_images/({DRAWN})"', with_size, body)
    context["body"] = re.sub(r'src="data:image/svg\+xml;base64,(.*?)"', as_file, body)


def minify(svg: str) -> str:
    """matplotlib places a point to a millionth of a point, and a hundredth will do."""

    def shorten(attribute: re.Match[str]) -> str:
        rounded = re.sub(r"(\.\d\d)\d+", r"\1", attribute[0])
        return re.sub(r"\s*([MLQCz])\s*", r"\1", rounded)  # the commands of a path

    svg = re.sub(r' [dxy]="[^"]*"', shorten, svg)
    svg = re.sub(rf'<g id="({UNUSED_IDS})_\d+"', "<g", svg)
    svg = re.sub(r"(?s)<!--.*?-->", "", svg)
    return re.sub(r">\s*\n\s*<", "><", svg)


def lighten(app: Sphinx, error: Exception | None) -> None:
    for path in app.outdir.glob(f"_images/{DRAWN}"):
        path.write_text(minify(path.read_text("utf-8")), "utf-8")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", link_images)
    app.connect("build-finished", lighten)
    return {"parallel_read_safe": True}
