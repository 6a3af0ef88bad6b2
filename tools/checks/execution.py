"""Fail the build on any warning, and let nothing of an earlier build mislead it."""

import json
import shutil
import sys
from pathlib import Path

import nbformat
from sphinx.application import ENV_PICKLE_FILENAME, Sphinx
from sphinx.environment import BuildEnvironment

from tools.checks.cells import code_cells
from tools.digest import SHARED, SOURCES, digest
from tools.paths import DRAFT
from tools.site.seal import SEAL


def executed(app: Sphinx) -> Path:
    """The folder in which myst-nb leaves executed notebooks and their images."""
    return app.outdir.parent / "jupyter_execute"


def executed_notebook(app: Sphinx, page: str) -> nbformat.NotebookNode:
    """A page's cells with their outputs, whichever build it was that ran them."""
    path = executed(app) / f"{page}.ipynb"
    saved = json.loads(path.read_text("utf-8"))
    return nbformat.v4.to_notebook(saved)  # nbformat.read would validate, slowly


def has_code(app: Sphinx, page: str) -> bool:
    was_run = (executed(app) / f"{page}.ipynb").exists()
    return was_run and bool(code_cells(executed_notebook(app, page)))


def is_clean(app: Sphinx, error: Exception | None) -> bool:
    """Whether the build has come this far without an error or a warning."""
    return error is None and app._warncount == 0  # Sphinx has no public count


def stale_pages(app: Sphinx, env: BuildEnvironment, *_: object) -> set[str]:
    """Sphinx goes by dates, and does not know what every page depends on."""
    shared = digest(app.srcdir, SHARED)
    now = {p: shared + digest(app.srcdir, [env.doc2path(p)]) for p in env.found_docs}
    before = getattr(env, "fingerprints", {})
    env.fingerprints = now  # type: ignore[attr-defined]  # Sphinx saves it with env
    return {page for page in now if now[page] != before.get(page)}


def forget(app: Sphinx, env: BuildEnvironment, page: str) -> None:
    (executed(app) / f"{page}.ipynb").unlink(missing_ok=True)


def write_every_page(app: Sphinx, env: BuildEnvironment) -> set[str]:
    """Writing is when one page's edit can break another's reference."""
    return set() if DRAFT else env.found_docs


def setup(app: Sphinx) -> None:
    sources = digest(app.srcdir, SOURCES)
    trusted = app.doctreedir / "trusted"  # exists if what Sphinx has kept may be reused

    def trust(app: Sphinx, error: Exception | None) -> None:
        if is_clean(app, error) or (DRAFT and not error):
            trusted.touch()

    def judge(app: Sphinx, error: Exception | None) -> None:
        if not is_clean(app, error):
            app.statuscode = 1  # so that a plain `jupyter-book build .` is strict too
        elif not DRAFT:
            (app.outdir / SEAL).write_text(sources, "utf-8")

    # Sphinx warns of many faults only as it reads a page, which a rerun would skip.
    if not trusted.exists():
        (app.doctreedir / ENV_PICKLE_FILENAME).unlink(missing_ok=True)
        shutil.rmtree(executed(app), ignore_errors=True)
    trusted.unlink(missing_ok=True)
    if app.outdir == app.srcdir / "_build/html" and app.outdir.exists():
        shutil.rmtree(app.outdir)  # so that the site holds this build's files alone
        app.outdir.mkdir()

    sys.path.insert(0, str(app.srcdir / "src"))  # for the API page
    app.connect("env-get-outdated", stale_pages)
    app.connect("env-purge-doc", forget)
    app.connect("env-updated", write_every_page)
    # The checks that come between these two are made on every build.
    app.connect("build-finished", trust, priority=100)
    app.connect("build-finished", judge, priority=1000)
