"""Mistakes of Python, rather than of mathematics, and what to say about them."""

import ast
import inspect
import re
import textwrap
import traceback

from gaussian_course.marking.calling import Function

# A pattern in an error's first line, and the cure.
CURES = {
    r"Tensor, not (float|int|numpy)|has no attribute '(sqrt|pow)'": (
        "Torch's functions and methods work on tensors only, not on a plain number "
        "such as 1 + 1/n. For a square root, (...) ** 0.5 works on both."
    ),
    r"ndarray' and 'Tensor'|Concatenation operation": (
        "A NumPy array and a tensor do not mix. Use torch.tensor([...]) for the array."
    ),
    r"name 'np' is not": "Run `import numpy as np` first.",
    r"name 'math' is not": "Run `import math` first.",
    r"name 'stats' is not": "Run `from scipy import stats` first.",
}


def explain(error: Exception) -> str:
    """The error's first line, with the cure if it is a usual one."""
    text = traceback.format_exception_only(error)[0].splitlines()[0]
    cures = [cure for pattern, cure in CURES.items() if re.search(pattern, text)]
    return "\n".join([text, *cures])


def has_caret(function: Function) -> bool:
    """Whether the function uses ^, which on whole numbers does not even raise."""
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):  # it has no source of its own to read
        return False
    return any(isinstance(node, ast.BitXor) for node in ast.walk(tree))
