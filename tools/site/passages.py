"""Cut a page into the passages that search finds, as plain Unicode text."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from docutils import nodes
from sphinx import addnodes
from sphinxcontrib.katex import KaTeXError

from tools.site.maths import as_mathml

SCRIPTS = {
    "_": dict(zip("0123456789+−in", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢₙ", strict=True)),
    "^": dict(zip("0123456789+−∗′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻*′", strict=True)),
}
ACCENTS = {"ˉ": "\u0304", "‾": "\u0304", "^": "\u0302", "~": "\u0303"}
SYMBOL = r"[0-9.]+|.[\u0300-\u036f]?(_\w)?[₀-₉ᵢₙ]*[⁰¹²³⁴-⁹]*"
SKIPPED = {"solution", "answer", "toctree-wrapper"}  # no excerpt gives an answer away


def bracket(text: str) -> str:
    """Brackets round anything but a number, or one symbol with its scripts."""
    return text if re.fullmatch(SYMBOL, text := text.strip()) else f"({text})"


def script(mark: str, text: str) -> str:
    small = SCRIPTS[mark]
    if set(text) <= set(small):
        return "".join(small[letter] for letter in text)
    return mark + bracket(text) + " "


def linear(node: ElementTree.Element) -> str:
    """MathML on one line, such as σ₀²/(κ_N + 1)."""
    parts = [linear(child) for child in node]
    match node.tag.partition("}")[2], parts:
        case "semantics", [formula, _tex]:
            return formula
        case "mfrac", [top, bottom]:
            top = bracket(top) if re.search("[+−/]", top) else top.strip()
            return f"{top}/{bracket(bottom)} "
        case "msqrt", _:
            return "√" + bracket("".join(parts)) + " "
        case "mover", [base, accent] if accent in ACCENTS:
            return base + ACCENTS[accent]
        case "msub" | "munder", [base, low]:
            return base + script("_", low)
        case "msup" | "mover", [base, high]:
            return base + script("^", high)
        case "msubsup" | "munderover", [base, low, high]:
            return base + script("_", low).rstrip() + script("^", high)
        case "mtable", _:
            return " ".join(parts)
        case "mo", _ if node.text and node.text in "=≈∼∝<>≤≥→×":
            return f" {node.text} "
        case "mo", _ if node.text in (",", "\u2061"):  # the second follows log or exp
            return node.text.strip("\u2061") + " "
    return (node.text or "") + "".join(parts)


def from_mathml(markup: str) -> str:
    text = linear(ElementTree.fromstring(markup)).replace("∣", "|")
    return re.sub(r"(?<![,=∝→]) +(?=[+−,./)\]])| +$", "", text)


def plain_maths(node: nodes.Node) -> str:
    try:
        return from_mathml(as_mathml(node.astext(), isinstance(node, nodes.math_block)))
    except KaTeXError:
        return ""  # maths.py warns of it


def plain(node: nodes.Node) -> str:
    if isinstance(node, nodes.math | nodes.math_block):
        return plain_maths(node)
    if isinstance(node, nodes.Text):
        return node.astext()
    if isinstance(node, nodes.row):
        return " · ".join(map(plain, node.children))
    return "" if isinstance(node, nodes.raw) else "".join(map(plain, node.children))


def line(node: nodes.Node) -> str:
    return " ".join(plain(node).split())


def passages(node: nodes.Element, within: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """One for each heading, exercise and entry of the API, with the text under it."""
    if SKIPPED & {node.tagname.removesuffix("_node"), *node["classes"]}:
        return
    children = [child for child in node.children if isinstance(child, nodes.Element)]
    head = next(iter(children), None)
    if isinstance(node, addnodes.desc) and head and head["ids"]:
        within = {"id": head["ids"][0], "heading": head["fullname"], "kind": "api"}
    elif "exercise" in node["classes"] and head:
        within = {"id": node["ids"][0], "heading": line(head), "kind": "exercise"}
    elif isinstance(node, nodes.section) and isinstance(head, nodes.title):
        within = {"id": node["ids"][0], "heading": line(head), "kind": "text"}
    elif isinstance(node, nodes.TextElement | nodes.row):
        if not isinstance(node, nodes.literal_block | nodes.raw | nodes.Invisible):
            stop = "." if isinstance(node, nodes.row | nodes.title) else ""
            within["text"].append(line(node).removesuffix(stop) + stop)
            # A term is taught where it is in italics, or in the title of a box.
            terms = [node] if isinstance(node, nodes.title) else []
            within["terms"] += map(line, [*terms, *node.findall(nodes.emphasis)])
        return
    if "text" not in within:
        within |= {"terms": [], "text": []}
        yield within
        children = children[1:]
    for child in children:
        yield from passages(child, within)
