"""Cut a page into the passages that search finds, and give each sentence an anchor."""

import itertools
import re
from dataclasses import dataclass, field

from docutils import nodes
from sphinx import addnodes

from tools.site.plain import one_line

SKIPPED = {"solution", "answer", "toctree-wrapper"}  # no excerpt gives an answer away
UNREAD = nodes.literal_block | nodes.raw | nodes.Invisible | nodes.label
PROSE = nodes.paragraph | nodes.caption | nodes.title | nodes.term | nodes.rubric
STOPS = (".", "?", "!")
SENTENCE_BREAK = re.compile(r"(?<=[.?!])\n|(?<=[.?!]) (?=[A-Z])")
NUMBERED = {nodes.math_block: "Equation", nodes.figure: "Figure", nodes.table: "Table"}


@dataclass
class Passage:
    """A heading, an exercise or an entry of the API, with the text under it."""

    anchor: str
    heading: str
    kind: str  # a key of WORTH in ranking.js
    names: list[str] = field(default_factory=list)  # typed whole, these find it first
    terms: list[str] = field(default_factory=list)  # that it teaches
    text: list[str] = field(default_factory=list)  # its sentences
    anchors: list[str] = field(default_factory=list)  # and where each of them is


def sentences(block: nodes.Element) -> list[list[nodes.Node]]:
    """A block's children, in a group for each sentence."""
    groups: list[list[nodes.Node]] = [[]]
    for child in block.children:
        if not isinstance(child, nodes.Text):
            groups[-1].append(child)
            continue
        # MyST gives a line break a node of its own, apart from the full stop.
        if child == "\n" and groups[-1] and groups[-1][-1].astext().endswith(STOPS):
            groups.append([])
        first, *others = SENTENCE_BREAK.split(child)
        groups[-1].append(nodes.Text(first))
        groups += [[nodes.Text(" " + other)] for other in others]
    return groups


def api_names(signature: nodes.Element) -> list[str]:
    """As a reader would type it. A bare `Normal` or `sleep` is just a word."""
    name, module = signature["fullname"], signature["module"] or ""
    package, _, inner = module.partition(".")
    if package == "gaussian_bayes":
        names = [f"gb.{name}", f"{package}.{name}"]
    elif inner.partition(".")[0] in ("", "lab"):  # from gaussian_course import …
        names = [name, f"{package}.{name}"]
    else:
        names = [f"{inner}.{name}", f"{module}.{name}"]
    if re.search(r"[._]|[a-z][A-Z]", name):
        names.append(name)
    return list(dict.fromkeys(names))


class Cutter:
    """Gathers one page's passages. `numbers` has those of its figures and the like."""

    def __init__(self, numbers: dict[str, str]):
        self.numbers = numbers
        self.passages: list[Passage] = []
        self.anchors = (f"s-{count}" for count in itertools.count(1))

    def visit(self, node: nodes.Element, within: Passage | None = None) -> None:
        if SKIPPED & {node.tagname.removesuffix("_node"), *node["classes"]}:
            return
        children = [c for c in node.children if isinstance(c, nodes.Element)]
        if opened := self.opened_by(node, children):
            self.passages.append(opened)
            within, children = opened, children[1:]
        self.add_label(node)
        if isinstance(node, nodes.TextElement | nodes.row):
            if within and not isinstance(node, UNREAD):
                self.read(node, within)
        else:
            for child in children:
                self.visit(child, within)

    def opened_by(
        self, node: nodes.Element, children: list[nodes.Element]
    ) -> Passage | None:
        if not children:
            return None
        head = children[0]
        if isinstance(node, addnodes.desc) and head["ids"] and "fullname" in head:
            return Passage(head["ids"][0], head["fullname"], "api", api_names(head))
        if "exercise" in node["classes"]:
            anchor = node["ids"][0]
            if anchor not in self.numbers:
                return Passage(anchor, one_line(head), "exercise")
            label = f"Exercise {self.numbers[anchor]}"
            return Passage(anchor, f"{label} {one_line(head)}", "exercise", [label])
        if isinstance(node, nodes.section) and isinstance(head, nodes.title):
            return Passage(node["ids"][0], one_line(head), "text")
        return None

    def add_label(self, node: nodes.Element) -> None:
        """An entry that only a name such as "Figure 4.1" finds."""
        anchor = next(iter(node["ids"]), "")
        if type(node) in NUMBERED and anchor in self.numbers:
            label = f"{NUMBERED[type(node)]} {self.numbers[anchor]}"
            captions = node.findall(
                lambda n: isinstance(n, nodes.caption | nodes.title)
            )
            shown = one_line(next(captions, node))
            self.passages.append(Passage(anchor, label, "label", [label], text=[shown]))

    def read(self, block: nodes.Element, passage: Passage) -> None:
        # A term is taught where it is in italics, or in the title of a box.
        titles = [block] if isinstance(block, nodes.title) else []
        passage.terms += map(one_line, [*titles, *block.findall(nodes.emphasis)])
        for sentence in self.anchored(block):
            if words := one_line(sentence):
                if isinstance(block, nodes.row | nodes.title):
                    words = words.removesuffix(".") + "."  # to part it from the next
                passage.text.append(words)
                passage.anchors.append(next(iter(sentence["ids"]), passage.anchor))

    def anchored(self, block: nodes.Element) -> list[nodes.Element]:
        """Its sentences, each wrapped in a span with an id; or else the block whole."""
        if isinstance(block, PROSE):
            block[:] = [
                nodes.inline("", "", *group, ids=[next(self.anchors)])
                for group in sentences(block)
            ]
            return list(block.children)
        if isinstance(block, nodes.row | nodes.math_block) and not block["ids"]:
            block["ids"] = [next(self.anchors)]
        return [block]
