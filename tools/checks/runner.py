"""Run one notebook as a student would: in a kernel of its own, in an empty folder.

Importing the libraries takes far longer than a page's cells do. So one server
imports them, and each kernel is a fork of it.
"""

import gc
import multiprocessing
import os
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from jupyter_cache.executors.utils import ExecutionResult, single_nb_execution
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.provisioning import LocalProvisioner
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from traitlets.config import Config

from tools.notebooks.carried import is_carried
from tools.paths import ROOT

FORKS = multiprocessing.get_context("forkserver")
# Each fork imports the program that started the build, which may be Jupyter Book.
ALWAYS_PRELOADED = [
    __name__,
    "jupyter_book.cli.main",
    "ipykernel.kernelapp",
    "ipykernel.debugger",
]
LIBRARIES = [
    "matplotlib.pyplot",
    "matplotlib.backends.backend_svg",
    "pandas",
    "scipy.stats",
    "torch",
]
# Where Python and its libraries keep their own files, on Linux and macOS.
SYSTEM = ["/dev", "/etc", "/proc", "/sys", "/usr/lib", "/usr/share", "/System"]
FONTS = (".otf", ".ttc", ".ttf")  # matplotlib looks for these all over the machine
ADVICE = (
    "A page runs in an empty folder, as a student's notebook does. Put a data file "
    'in src/gaussian_course/data/, and open it with datasets.path("its name").'
)


def prepare(code: str) -> None:
    """Have the server, when it starts, import the libraries that this code names."""
    os.environ.update(
        PYTHONPATH=os.pathsep.join([str(ROOT / "src"), str(ROOT)]),
        MPLBACKEND="module://matplotlib_inline.backend_inline",
        PYDEVD_DISABLE_FILE_VALIDATION="1",  # the debugger would print a notice
        OMP_NUM_THREADS="1",  # one core a page, and the same sums on any machine
    )
    used = [name for name in LIBRARIES if name.partition(".")[0] in code]
    FORKS.set_forkserver_preload(ALWAYS_PRELOADED + used)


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
    FORKS.parent_process().join()  # type: ignore[union-attr]
    os._exit(1)


def kernel(connection_file: str, folder: Path) -> None:
    """The life of one fork."""
    from ipykernel.kernelapp import IPKernelApp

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


class Fork(LocalProvisioner):
    """Jupyter's hook for starting a kernel in some other way than as a command."""

    parent: AsyncKernelManager
    process: Any  # a fork, where Jupyter expects a Popen

    async def launch_kernel(
        self, cmd: list[str], **options: Any
    ) -> KernelConnectionInfo:
        args = (self.parent.connection_file, Path(options["cwd"]))
        self.process = FORKS.Process(target=kernel, args=args, daemon=True)
        self.process.start()
        return self.connection_info

    async def poll(self) -> int | None:
        return self.process.exitcode if self.process else 0

    async def wait(self) -> None:
        self.process.join()
        self.process = None

    async def send_signal(self, signum: int) -> None:
        if await self.poll() is None:
            os.kill(self.process.pid, signum)


class ForkManager(AsyncKernelManager):
    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        # Sockets in the page's own folder, so that no port is opened or fought over.
        self.connection_file = f"{options['cwd']}/kernel.json"
        self.transport, self.cache_ports = "ipc", False
        self.provisioner = Fork(parent=self, kernel_spec=self.kernel_spec)
        await super().start_kernel(**options)


def run(notebook: NotebookNode, timeout: int) -> ExecutionResult:
    with tempfile.TemporaryDirectory() as folder:
        try:
            result = single_nb_execution(
                notebook,
                folder,
                timeout,
                allow_errors=False,
                kernel_name="python3",  # an .ipynb may name one of its author's
                kernel_manager_class=ForkManager,
                shutdown_kernel="immediate",
                coalesce_streams=True,  # or timing would decide where a print is cut
            )
        except DeadKernelError as error:
            result = ExecutionResult(notebook, folder, 0, error)
    if result.err:  # the cell and its traceback, without the frames of the build
        result.exc_string = str(result.err)
        if "FileNotFoundError" in result.exc_string:
            result.exc_string += ADVICE
    return result
