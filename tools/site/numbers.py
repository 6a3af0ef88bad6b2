"""The numbers that Sphinx has given to pages, equations, figures and exercises."""

from docutils import nodes
from sphinx.environment import BuildEnvironment


def dotted(parts: tuple[int, ...]) -> str:
    return ".".join(map(str, parts))


def page_number(env: BuildEnvironment, page: str) -> str:
    """Such as "4", or "" for a page that has none."""
    return dotted(env.toc_secnumbers.get(page, {}).get("", ()))


def number_of(node: nodes.Element, env: BuildEnvironment, page: str) -> str:
    """Such as "4.5", or "" for a node that has none."""
    for numbers in env.toc_fignumbers.get(page, {}).values():
        if node["ids"] and node["ids"][0] in numbers:
            return dotted(numbers[node["ids"][0]])
    return ""
