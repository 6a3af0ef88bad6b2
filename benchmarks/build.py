"""Build times in a scratch copy of the book, beside Jupyter Book's own way.

That way runs the pages one after another, each in a newly started kernel. The
pages, theme and checks are the same, so the two sites should be too.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
import yaml
from nbclient import NotebookClient
from websockets.sync.client import connect

from tools.contents import pages
from tools.digest import digest
from tools.paths import ROOT, SITE


def build(root: Path, *options: str, **variables: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "tools.build", "--quiet", *options]
    subprocess.check_output(command, cwd=root, env=os.environ | variables)
    return time.perf_counter() - start


def stock_build(root: Path) -> float:
    config = yaml.safe_load((root / "_config.yml").read_text("utf-8"))
    config["sphinx"]["config"]["extensions"].remove("tools.checks.outputs")
    # Left to its timer, a kernel cuts a slow cell's printed output into pieces.
    startup = (root / "tools/checks/kernel.py").read_text("utf-8")
    startup += "import sys; sys.stdout.flush_interval = 3600\n"
    (root / "stock.py").write_text(startup, "utf-8")
    (root / "stock.yml").write_text(yaml.safe_dump(config), "utf-8")
    return build(
        root,
        "--config=stock.yml",
        PYTHONPATH=f"{root / 'src'}:{root}",
        PYTHONSTARTUP=str(root / "stock.py"),
        OMP_NUM_THREADS="1",
    )


def add_a_sentence(page: Path) -> None:
    page.write_text(page.read_text("utf-8") + "\nOne more sentence.\n", "utf-8")


def served_edit(root: Path, page: Path) -> float:
    """The seconds from saving a page until `make serve` tells the browser to reload."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "tools.site.serve", str(port)]
    env = os.environ | {"BOOK_DRAFT": "1"}
    with subprocess.Popen(command, cwd=root, env=env, stdout=subprocess.PIPE) as server:
        try:
            next(line for line in server.stdout or [] if line.startswith(b"Serving"))
            time.sleep(2)
            with connect(f"ws://127.0.0.1:{port}/websocket-reload", proxy=None) as tab:
                start = time.perf_counter()
                add_a_sentence(page)
                tab.recv()
                return time.perf_counter() - start
        finally:
            server.send_signal(signal.SIGINT)


def first_figure(path: Path, folder: str) -> float:
    notebook = nbformat.read(path, as_version=4)
    draws = [cell.source.endswith("plt.show()") for cell in notebook.cells]
    del notebook.cells[draws.index(True) + 1 :]
    start, ends = time.perf_counter(), []
    NotebookClient(
        notebook,
        resources={"metadata": {"path": folder}},
        on_cell_executed=lambda **_: ends.append(time.perf_counter()),
    ).execute()
    return ends[-1] - start


def main() -> None:
    notebooks = sorted(SITE.glob("notebooks/*.ipynb"))
    with tempfile.TemporaryDirectory() as name:
        root = Path(name, "book")
        skip = shutil.ignore_patterns(".*", "_build", "node_modules")
        shutil.copytree(ROOT, root, ignore=skip)
        (root / "node_modules").symlink_to(ROOT / "node_modules")
        page = list(pages(root).values())[4]

        clean, edited, sites = [], [], set()
        for way in (stock_build, build):
            shutil.rmtree(root / "_build", ignore_errors=True)
            shutil.copy(ROOT / page.relative_to(root), page)
            clean.append(way(root) / len(notebooks))
            sites.add(digest(root / "_build/html", ["."]))
            add_a_sentence(page)
            edited.append(way(root))
        if len(sites) > 1:
            raise SystemExit("The two ways built different sites.")

        print(f"{len(notebooks)} executed pages; the two sites are identical.\n")
        print("| Seconds | Stock | This book | Ratio |\n|---|---|---|---|")
        for task, (stock, ours) in {
            "A clean build, for each executed page": clean,
            "A prose edit, with `make`": edited,
            "A prose edit, with `make serve`": [edited[0], served_edit(root, page)],
        }.items():
            print(f"| {task} | {stock:.2f} | {ours:.2f} | {stock / ours:.1f}× |")
        wait = first_figure(notebooks[0], name)
        print(f"\nA notebook, to its first figure: {wait:.1f} s")
