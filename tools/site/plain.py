"""Maths and text as plain Unicode, for search results and the PDF's bookmarks."""

import re
from xml.etree import ElementTree

from docutils import nodes
from sphinxcontrib.katex import KaTeXError

from tools.site.maths import as_mathml

SCRIPTS = {
    "_": dict(zip("0123456789+−in", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢₙ", strict=True)),
    "^": dict(zip("0123456789+−∗′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻*′", strict=True)),
}
ACCENTS = {"ˉ": "\u0304", "‾": "\u0304", "^": "\u0302", "~": "\u0303"}  # combining
RELATIONS = "=≈∼∝<>≤≥→×"
APPLIED = "\u2061"  # MathML's invisible mark after log or exp
SYMBOL = r"[0-9.]+|.[\u0300-\u036f]?(_\w)?[₀-₉ᵢₙ]*[⁰¹²³⁴-⁹]*"
NEEDLESS_SPACE = r"(?<![,=∝→]) +(?=[+−,./)\]])| +$"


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
        case "mo", _ if node.text and node.text in RELATIONS:
            return f" {node.text} "
        case "mo", _ if node.text in (",", APPLIED):
            return node.text.strip(APPLIED) + " "
    return (node.text or "") + "".join(parts)


def from_mathml(markup: str) -> str:
    text = linear(ElementTree.fromstring(markup)).replace("∣", "|")
    return re.sub(NEEDLESS_SPACE, "", text)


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


def one_line(*parts: nodes.Node) -> str:
    return " ".join("".join(map(plain, parts)).split())
