"""Run one notebook as a student would: in a kernel of its own, in an empty folder.

Importing the libraries takes far longer than a page's cells do. So one server
imports them, and each kernel is a fork of it.
"""

import multiprocessing
import os
import tempfile
from pathlib import Path
from typing import Any

from jupyter_cache.executors.utils import ExecutionResult, single_nb_execution
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.provisioning import LocalProvisioner
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode

from tools.checks import fork
from tools.paths import ROOT

FORKS = multiprocessing.get_context("forkserver")
# Each fork imports the program that started the build, which may be Jupyter Book.
ALWAYS_PRELOADED = [
    fork.__name__,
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


class Fork(LocalProvisioner):
    """Jupyter's hook for starting a kernel in some other way than as a command."""

    parent: AsyncKernelManager
    process: Any  # a fork, where Jupyter expects a Popen

    async def launch_kernel(
        self, cmd: list[str], **options: Any
    ) -> KernelConnectionInfo:
        args = (self.parent.connection_file, Path(options["cwd"]))
        self.process = FORKS.Process(target=fork.run_kernel, args=args, daemon=True)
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
