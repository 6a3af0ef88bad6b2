"""`make serve`: build a draft of the site whenever a source changes, and reload it."""

import contextlib
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import uvicorn
from sphinx_autobuild.middleware import JavascriptInjectorMiddleware
from sphinx_autobuild.server import RebuildServer
from starlette.applications import Starlette
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles

from tools.digest import SOURCES, counts
from tools.paths import ROOT, SITE


def is_under(path: Path, names: Sequence[str]) -> bool:
    return any(path.is_relative_to(ROOT / name) for name in names)


def is_ignored(name: str) -> bool:
    return not (is_under(Path(name), SOURCES) and counts(Path(name)))


def build(changed_paths: Sequence[Path]) -> None:
    """A fault is printed, and the draft is shown all the same."""
    subprocess.run([sys.executable, "-m", "tools.build", "--quiet"])
    # The slides would hold up a page's edit, so they catch up at the next other one.
    only_pages = all(is_under(path, ["chapters"]) for path in changed_paths)
    if not only_pages and any(ROOT.glob("slides/*.md")):
        subprocess.run([sys.executable, "-m", "tools.site.handouts.slides"])


def main(port: int) -> None:
    SITE.mkdir(parents=True, exist_ok=True)
    build([ROOT])
    watcher = RebuildServer([ROOT], is_ignored, build)
    routes = [
        WebSocketRoute("/websocket-reload", watcher),
        Mount("/", StaticFiles(directory=SITE, html=True)),
    ]
    app = Starlette(routes=routes, lifespan=watcher.lifespan)
    app.add_middleware(JavascriptInjectorMiddleware, ws_url=f"127.0.0.1:{port}")
    print(f"Serving http://localhost:{port}/ until you press Ctrl-C.", flush=True)
    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning")


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main(int(sys.argv[1]))
