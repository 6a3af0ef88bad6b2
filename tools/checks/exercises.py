"""Fail the build unless each stub is unattempted and each solution passes its check."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx_exercise.nodes import exercise_enumerable_node, exercise_node, solution_node

from tools.checks import homework
from tools.notebooks.answers import asked_for
from tools.notebooks.markdown import code_cells, source_of

HOMEWORK = "This is homework, so no solution is given."
logger = logging.getLogger(__name__)


def verdicts(node: nodes.Element) -> list[str]:
    """What each cell that calls check has printed."""
    checked = [c for c in code_cells(node) if re.search(r"(?m)^check\(", source_of(c))]
    return [cell[-1].astext() for cell in checked]


def fault_in_homework(exercise: nodes.Element, solution: nodes.Element | None) -> str:
    """For an answer in a form that homework.py could not take out."""
    code = "\n".join(map(source_of, code_cells(exercise)))
    if solution is None and not asked_for(code):
        return ""
    return "is homework, but its answer would be shown: delete its solution and check"


def fault_in_practice(exercise: nodes.Element, solution: nodes.Element | None) -> str:
    if solution is None:
        return "has no solution: add one, or `:class: homework`"
    stubs = verdicts(exercise)
    found = stubs + verdicts(solution)
    expected = ["Not attempted"] * len(stubs) + ["Correct"] * len(stubs)
    agree = len(found) == len(expected) and all(map(str.startswith, found, expected))
    if not stubs or agree:
        return ""
    return f"and its solution say {found}, not {expected}"


def is_exercise(node: nodes.Node) -> bool:
    return isinstance(node, exercise_enumerable_node | exercise_node)


def verify(app: Sphinx, doctree: nodes.document, page: str) -> None:
    solutions = {s["target_label"]: s for s in doctree.findall(solution_node)}
    for exercise in doctree.findall(is_exercise):
        solution, fault = solutions.get(exercise["label"]), ""
        if "homework" in exercise["classes"]:
            fault = fault_in_homework(exercise, solution)
            if app.config.html_copy_source:
                fault = "is homework, but html_copy_source would publish its page whole"
            exercise[-1] += nodes.paragraph("", "", nodes.emphasis(text=HOMEWORK))
        elif isinstance(exercise, exercise_enumerable_node):
            fault = fault_in_practice(exercise, solution)
        if fault:
            logger.warning(f"exercise {exercise['label']} {fault}", location=exercise)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("source-read", homework.read)
    app.connect("doctree-resolved", verify)
    return {"parallel_read_safe": True}
