"""A student's Jupyter: a plain kernel, in a folder of theirs, with no checkout."""

import os
import sys

from jupyter_client import AsyncKernelManager
from nbclient import NotebookClient

PYTHON = os.environ.get("STUDENT_PYTHON", sys.executable)
LIBRARIES = [
    "ipykernel.kernelapp", "ipykernel.debugger", "matplotlib.pyplot", "pandas",
    "scipy.stats", "torch",
]  # fmt: skip


def run(notebook, folder, python=(PYTHON, "-I")):
    """Execute a notebook in place, and return its outputs."""
    manager = AsyncKernelManager()
    manager.kernel_spec.argv = [*python, "-m", "ipykernel", "-f", "{connection_file}"]
    NotebookClient(notebook, manager).execute(cwd=folder, cleanup_kc=True)
    outputs = [o for cell in notebook.cells for o in cell.get("outputs", [])]
    assert [o.text for o in outputs if o.get("name") == "stderr"] == []
    return outputs
