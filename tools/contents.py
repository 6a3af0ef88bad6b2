"""Which pages the book has: those that _toc.yml lists, and those that it drops."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path

import yaml
from sphinx.errors import ConfigError
from sphinx_external_toc.api import FileItem, GlobItem, SiteMap
from sphinx_external_toc.parsing import MalformedError, parse_toc_data

from tools.paths import ROOT
from tools.settings import load_yaml

SUFFIXES = (".md", ".ipynb")  # of a page; if two files share a name, the first


def pages(root: Path = ROOT) -> dict[str, Path]:
    """Each page's file, in reading order, by a name such as chapters/4-nix."""
    toc = root / "_toc.yml"
    try:
        site_map = parse_toc_data(load_yaml(toc))
    except MalformedError as error:
        raise ConfigError(f"{place_of(str(error), toc)}: {error}") from error
    return by_name(list(files_from(site_map.root.docname, site_map, toc)), root)


def front_page(root: Path = ROOT) -> str:
    return next(iter(pages(root)))


def dropped(root: Path = ROOT) -> dict[str, Path]:
    """The files of chapters/ that could be pages, and are not in the contents."""
    found, listed = by_name(matching("chapters/*", root), root), pages(root)
    return {page: path for page, path in found.items() if page not in listed}


def matching(pattern: str, root: Path) -> list[Path]:
    found = [path for suffix in SUFFIXES for path in root.glob(pattern + suffix)]
    visible = [path for path in found if not path.name.startswith(".")]
    return sorted(visible, key=lambda path: path.with_suffix(""))


def by_name(paths: list[Path], root: Path) -> dict[str, Path]:
    named: dict[str, Path] = {}
    for path in paths:
        named.setdefault(path.relative_to(root).with_suffix("").as_posix(), path)
    return named


def files_from(entry: str, site_map: SiteMap, toc: Path) -> Iterator[Path]:
    """The file of one entry, and then those of the entries beneath it."""
    names = [entry] if entry.endswith(SUFFIXES) else [entry + s for s in SUFFIXES]
    found = [toc.parent / name for name in names if (toc.parent / name).is_file()]
    if not found or not entry.startswith("chapters/"):
        place = place_of(repr(str(entry)), toc)
        raise ConfigError(f"{place}: {entry} is not a .md or .ipynb file in chapters/")
    yield found[0]
    for subtree in site_map[entry].subtrees:
        for item in subtree.items:
            if isinstance(item, FileItem):
                yield from files_from(item, site_map, toc)
            elif isinstance(item, GlobItem):
                yield from matching(item, toc.parent)


def place_of(message: str, toc: Path) -> str:
    """_toc.yml:LINE, for a message that quotes a file or a path such as '/parts/0/'."""
    node = yaml.compose(toc.read_text("utf-8"))
    if path := re.search(r"@ '/(.*?)'", message):
        node = functools.reduce(child, path[1].split("/"), node)
    elif name := re.search(r"'(.+?)'", message):
        naming = [n for n in scalars(node) if n.value == name[1]]
        node = naming[-1] if naming else node
    return f"{toc.name}:{node.start_mark.line + 1 if node else 1}"


def child(node: yaml.Node, step: str) -> yaml.Node:
    """One step down a path, or the node itself if that leads nowhere."""
    if isinstance(node, yaml.SequenceNode) and step.isdigit():
        return node.value[int(step)]
    if isinstance(node, yaml.MappingNode):
        return {key.value: value for key, value in node.value}.get(step, node)
    return node


def scalars(node: yaml.Node) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    elif isinstance(node, yaml.CollectionNode):
        for item in node.value:
            yield from scalars(item[1] if isinstance(item, tuple) else item)
