"""Typeset the maths with KaTeX at build time, from local files, and fail on bad TeX."""

import functools
import re
import shutil
import socket
import time
from pathlib import Path
from subprocess import PIPE, Popen

from docutils import nodes
from docutils.utils import get_source_line
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ExtensionError
from sphinx.util import logging
from sphinxcontrib import katex
from sphinxcontrib.katex import KaTeXError, KaTeXServer

from tools.paths import ROOT

KATEX = ROOT / "node_modules/katex"
SOCKET = "retried.sock"
RETRY_SECONDS = 0.005
LINES_PER_CELL = (
    10_000  # myst-nb numbers the lines of cell N of an .ipynb from N × this
)
LINE_ERROR = 2  # and those of a MyST notebook too high, by up to this
logger = logging.getLogger(__name__)


def use_npm_katex(app: Sphinx, config: Config) -> None:
    """So that the renderer and the stylesheet are always of one version."""
    if not (shutil.which("node") and KATEX.exists()):
        raise ExtensionError("Maths needs Node.js and KaTeX: run `make setup`.")
    config.katex_js_path = str(KATEX / "dist/katex.min.js")


def copy_styles(app: Sphinx) -> None:
    target = app.outdir / "_static/katex"
    (target / "fonts").mkdir(parents=True, exist_ok=True)
    for font in KATEX.glob("dist/fonts/*.woff2"):
        shutil.copy(font, target / "fonts")
    shutil.copy(KATEX / "dist/katex.min.css", target)


def start_katex(folder: Path, timeout: float) -> tuple[Popen[bytes], socket.socket]:
    """Over a Unix socket: over TCP each formula would wait 80 ms to be sent."""
    address, deadline = folder / SOCKET, time.monotonic() + timeout
    # Its own command has a relative path, which breaks if .venv is behind a link.
    options = ["--socket", str(address), "--katex", str(KaTeXServer.katex_path)]
    server = Popen(["node", katex.SCRIPT_PATH, *options], stdin=PIPE, stdout=PIPE)
    while server.poll() is None and time.monotonic() < deadline:
        connection = socket.socket(socket.AF_UNIX)
        if connection.connect_ex(str(address)) == 0:
            return server, connection
        connection.close()
        time.sleep(RETRY_SECONDS)
    server.kill()
    raise ExtensionError(f"Node.js did not start KaTeX within {timeout:g} seconds.")


def start(app: Sphinx) -> None:
    # The extension's starter connects once, sometimes before the server listens.
    KaTeXServer.start_server_process = start_katex
    if not (KaTeXServer.get().rundir / SOCKET).exists():
        raise ExtensionError(f"The patch to KaTeX in {__file__} has lapsed.")


@functools.cache
def as_mathml(tex: str, displayed: bool) -> str:
    """Raises KaTeXError on bad TeX, which the page itself would only show in red."""
    options = {"output": "mathml", "displayMode": displayed, "throwOnError": True}
    return katex.render_latex(tex, options)


def place_of(node: nodes.Element, error: str) -> str | nodes.Element:
    """FILE:LINE of the slip. A node knows only roughly where its paragraph starts."""
    source, line = get_source_line(node)
    if not (source and line and Path(source).is_file()):
        return node
    if source.endswith(".ipynb"):
        return f"{source}:cell {line // LINES_PER_CELL}"
    tex = node.astext()
    position = re.search(r"at position (\d+)", error)
    row = tex.count("\n", 0, int(position[1]) - 1) if position else 0
    slip = tex.split("\n")[row].strip() or tex.strip().partition("\n")[0]
    text = Path(source).read_text("utf-8").split("\n")
    matches = [number for number, words in enumerate(text, 1) if slip in words]
    nearest = next((number for number in matches if number >= line - LINE_ERROR), line)
    return f"{source}:{nearest}"


def check_tex(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for node in doctree.findall(lambda n: isinstance(n, nodes.math | nodes.math_block)):
        try:
            as_mathml(node.astext(), isinstance(node, nodes.math_block))
        except KaTeXError as error:
            logger.warning(f"bad TeX: {error}", location=place_of(node, str(error)))


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", use_npm_katex)
    app.connect("builder-inited", copy_styles)
    app.connect("builder-inited", start, priority=600)  # once it knows katex_js_path
    app.connect("doctree-resolved", check_tex)
    return {"parallel_read_safe": True}
