"""Give each page its outputs: kept ones if its code is unchanged, or else new ones.

Pages run side by side, in the background, while Sphinx reads.
"""

import gc
import hashlib
import json
import os
from multiprocessing.pool import AsyncResult, ThreadPool
from pathlib import Path

import nbformat
from jupyter_cache.executors.utils import ExecutionResult
from myst_nb.core.execute import direct
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError

from tools.checks import runner
from tools.checks.cells import code_cells, read_notebook
from tools.digest import CODE, digest

KERNELS_PER_CORE = 2  # a kernel spends some of its time waiting
GC_THRESHOLD = 100_000  # with Python's own, collecting takes a quarter of the build
pending: dict[str, AsyncResult[ExecutionResult]] = {}


def cache_file(app: Sphinx, page: str, notebook: NotebookNode, code: str) -> Path:
    """Named by a hash of all that decides the outputs. `code` is the digest of CODE."""
    cells = [(cell.source, cell.metadata.get("tags")) for cell in code_cells(notebook)]
    inputs = json.dumps([code, cells, notebook.metadata.get("execution")])
    key = hashlib.sha256(inputs.encode()).hexdigest()
    return Path(app.srcdir, "_build/outputs", page, f"{key}.json")


def keep(notebook: NotebookNode, path: Path) -> None:
    """Written atomically, since `make serve` may be building beside `make`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for outdated in path.parent.glob("*.json"):
        outdated.unlink(missing_ok=True)
    partial = path.with_name(f"{os.getpid()}.part")
    partial.write_text(json.dumps(notebook), "utf-8")
    partial.replace(path)


def outputs_of(
    app: Sphinx, page: str, notebook: NotebookNode, code: str
) -> ExecutionResult:
    kept = cache_file(app, page, notebook, code)
    if kept.exists():
        notebook = nbformat.from_dict(json.loads(kept.read_text("utf-8")))
        return ExecutionResult(notebook, "", time=0)

    result = runner.run(notebook, app.config.nb_execution_timeout)
    # In one write, or two threads' lines could be mixed.
    print(f"{'Failed' if result.err else 'Executed'} {page}\n", end="", flush=True)
    streams = [o.get("name") for cell in code_cells(notebook) for o in cell.outputs]
    sound = not result.err and "stderr" not in streams  # a fault gets another try
    if sound and code == digest(app.srcdir, CODE):  # src/ may be edited meanwhile
        keep(notebook, kept)
    return result


def start(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    notebooks = {page: nb for page in pages if (nb := read_notebook(app, page))}
    sources = [cell.source for nb in notebooks.values() for cell in code_cells(nb)]
    sources += [path.read_text("utf-8") for path in app.srcdir.glob("src/**/[!.]*.py")]
    runner.prepare("\n".join(sources))

    code = digest(app.srcdir, CODE)
    pool = ThreadPool(KERNELS_PER_CORE * (os.cpu_count() or 1))
    for page, notebook in notebooks.items():
        pending[page] = pool.apply_async(outputs_of, (app, page, notebook, code))
    pool.close()
    app.connect("build-finished", lambda *_: pool.join())  # even after a crash
    pages.sort(key=lambda page: page in pending)  # read plain pages while others run


def all_collected(app: Sphinx, env: BuildEnvironment) -> None:
    if pending:
        raise ExtensionError(
            f"myst-nb did not take the outputs of {list(pending)}. Every page must be "
            "run, with `execute_notebooks: force`, though a cell may be tagged "
            f"`skip-execution`. If that is so, the patch in {__file__} has lapsed."
        )


def setup(app: Sphinx) -> None:
    def collect(notebook: NotebookNode, **_: object) -> ExecutionResult:
        result = pending.pop(app.env.docname).get()
        notebook.metadata.language_info = result.nb.metadata.language_info
        for cell, run in zip(code_cells(notebook), code_cells(result.nb), strict=True):
            cell.update(outputs=run.outputs, execution_count=run.execution_count)
        return result

    gc.set_threshold(GC_THRESHOLD)
    # myst-nb has no hook for running a page in another way, or ahead of reading it.
    direct.single_nb_execution = collect
    app.connect("env-before-read-docs", start)
    app.connect("env-updated", all_collected)
