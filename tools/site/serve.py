"""`make serve`: build a draft of the site whenever a source changes, and reload it."""

import contextlib
import re
import subprocess
import sys
from collections.abc import Sequence
from html import escape
from pathlib import Path

import uvicorn
from sphinx.errors import ConfigError
from sphinx_autobuild.middleware import JavascriptInjectorMiddleware
from sphinx_autobuild.server import RebuildServer
from starlette.applications import Starlette
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tools.digest import SOURCES, is_source
from tools.paths import OUTPUT, ROOT, SITE
from tools.site.handouts import SLIDES, link_from_front_page

STEPS = {"book": ["tools.build", "--quiet"], "slides": ["tools.site.handouts.slides"]}
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
BANNER = """
<style>#faults {
  position: fixed; inset: auto 0 0; z-index: 9999; max-height: 25vh; overflow: auto;
  padding: 0.4em 1em; background: #8c1d18; color: #fff;
  font: 13px/1.4 monospace; white-space: pre-wrap;
}</style>
<details id="faults" open><summary>The draft has faults</summary>%s</details>"""


def faults_file(step: str) -> Path:
    """A file, since each rebuild is made in a process of its own."""
    return OUTPUT / f"{step}.faults"


def faults_of(step: str) -> str:
    return faults_file(step).read_text("utf-8") if faults_file(step).exists() else ""


def run(step: str) -> None:
    command = [sys.executable, "-m", *STEPS[step]]
    done = subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8")
    print(done.stderr, end="", file=sys.stderr, flush=True)
    faults = COLOUR_CODE.sub("", done.stderr).replace(f"{ROOT}/", "")
    faults_file(step).write_text(faults if done.returncode else "", "utf-8")


def is_under(path: Path, names: Sequence[str]) -> bool:
    return any(path.is_relative_to(ROOT / name) for name in names)


def is_ignored(name: str) -> bool:
    return not (is_under(Path(name), SOURCES) and is_source(Path(name)))


def build(changed_paths: Sequence[Path]) -> None:
    """A fault is printed, and the draft is shown all the same."""
    run("book")
    try:
        link_from_front_page()  # which may have been written again
    except (ConfigError, FileNotFoundError):
        return  # there is no book to borrow from, and its faults say why
    # The slides would hold up a page's edit, so they wait, unless it may mend them.
    only_pages = all(is_under(path, ["chapters"]) for path in changed_paths)
    if not only_pages or faults_of("slides") or not (SITE / SLIDES).exists():
        run("slides")


class Draft(StaticFiles):
    """The draft's files, with the last build's faults at the foot of every page."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = await super().get_response(path, scope)
        if not (isinstance(file, FileResponse) and file.media_type == "text/html"):
            return file
        faults = "".join(map(faults_of, STEPS)).strip()
        banner = BANNER % escape(faults) if faults else ""
        return HTMLResponse(Path(file.path).read_text("utf-8") + banner)


def main(port: int) -> None:
    SITE.mkdir(parents=True, exist_ok=True)
    build([ROOT])
    watcher = RebuildServer([ROOT], is_ignored, build)
    routes = [
        WebSocketRoute("/websocket-reload", watcher),
        Mount("/", Draft(directory=SITE, html=True)),
    ]
    app = Starlette(routes=routes, lifespan=watcher.lifespan)
    app.add_middleware(JavascriptInjectorMiddleware, ws_url=f"127.0.0.1:{port}")
    print(f"Serving http://localhost:{port}/ until you press Ctrl-C.", flush=True)
    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning")


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main(int(sys.argv[1]))
