"""One forked kernel, which sees only the files that a student would have."""

import gc
import multiprocessing
import os
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from traitlets.config import Config

from tools.notebooks.carried import is_carried
from tools.paths import ROOT

# Where Python and its libraries keep their own files, on Linux and macOS.
SYSTEM = ["/dev", "/etc", "/proc", "/sys", "/usr/lib", "/usr/share", "/System"]
FONTS = (".otf", ".ttc", ".ttf")  # matplotlib looks for these all over the machine


def hide_other_files(folder: Path) -> None:
    """A student has none of the author's files, whatever path a page gives."""
    shared = [folder, ROOT / "tools", sys.prefix, sys.base_prefix, *SYSTEM]
    if matplotlib := sys.modules.get("matplotlib"):
        shared += [matplotlib.get_cachedir(), matplotlib.get_configdir()]
    visible = tuple(os.path.realpath(str(path)) + os.sep for path in shared)
    src = (ROOT / "src").resolve()

    def student_has(path: str) -> bool:
        if "__pycache__" in path or path.endswith((".pyc", *FONTS)):
            return True
        if Path(path).is_relative_to(src):
            return is_carried(Path(path).relative_to(src))
        return (path + os.sep).startswith(visible)

    def refuse(event: str, args: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(args[0], int):  # not a file descriptor
            path = os.path.realpath(os.fsdecode(args[0]))
            if not student_has(path):
                raise FileNotFoundError(f"A student does not have {path}")
        elif event == "urllib.Request":
            raise FileNotFoundError(f"A page may not depend on {args[0]}")

    sys.addaudithook(refuse)


def end_with_the_build() -> None:
    multiprocessing.parent_process().join()  # type: ignore[union-attr]
    os._exit(1)


def run_kernel(connection_file: str, folder: Path) -> None:
    from ipykernel.kernelapp import IPKernelApp  # the build itself has no need of it

    gc.freeze()  # or the collector would go through every library, time and again
    threading.Thread(target=end_with_the_build, daemon=True).start()
    for name in ("work", "ipython", "tmp"):
        (folder / name).mkdir()
    os.chdir(folder / "work")
    tempfile.tempdir = str(folder / "tmp")
    os.environ.update(
        PYTHONSTARTUP=str(ROOT / "tools/checks/kernel.py"),
        IPYTHONDIR=str(folder / "ipython"),  # not the author's own profile
    )
    config = Config()
    config.HistoryManager.enabled = False
    # On macOS, this calls Objective-C, which may abort in a process that has forked.
    config.IPythonKernel._darwin_app_nap = False
    # Naming the parent stops the kernel's banner.
    app = IPKernelApp.instance(config=config, parent_handle=os.getppid())
    app.initialize(["-f", connection_file])
    hide_other_files(folder)
    app.start()
