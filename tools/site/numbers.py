"""The numbers that Sphinx has given to pages, equations, figures and exercises."""

from sphinx.environment import BuildEnvironment


def dotted(parts: tuple[int, ...]) -> str:
    return ".".join(map(str, parts))


def page_number(env: BuildEnvironment, page: str) -> str:
    """Such as "4", or "" for a page that has none."""
    return dotted(env.toc_secnumbers.get(page, {}).get("", ()))


def numbers_on(env: BuildEnvironment, page: str) -> dict[str, str]:
    """Such as "4.5", by the id of each thing on the page that has one."""
    kinds = env.toc_fignumbers.get(page, {}).values()
    return {name: dotted(parts) for kind in kinds for name, parts in kind.items()}
