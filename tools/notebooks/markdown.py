"""Turn a resolved page into notebook cells of plain Markdown and code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from urllib.parse import urljoin

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.locale import admonitionlabels
from sphinx.util import docname_join

from tools.site.numbers import numbers_on, page_number

AS_GIVEN = "*For the book's own example:*"
# The nodes that head a box, a tab, a listing or a definition
HEADINGS = {
    "caption", "dropdown_title", "field_name", "rubric", "sd_tab_label", "subtitle",
    "term", "title",
}  # fmt: skip


@dataclass
class Code:
    source: str
    folded: bool

    def __str__(self) -> str:
        return fenced(self.source, "python")


Blocks = Iterator[str | Code]


def fenced(code: str, language: str) -> str:
    longest = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}{language}\n{code.rstrip()}\n{fence}"


def code_cells(node: nodes.Node) -> list[nodes.Element]:
    return [
        c for c in node.findall(nodes.container) if c.get("nb_element") == "cell_code"
    ]


def source_of(cell: nodes.Element) -> str:
    inputs = [c for c in cell.findall(nodes.container) if "cell_input" in c["classes"]]
    return inputs[0].astext() if inputs else ""


def anchor(node: nodes.Element) -> str:
    """The nearest place above a node that a link can point to."""
    while not node["ids"] and node.parent:
        node = node.parent
    return next(iter(node["ids"]), "")


def escape(text: str) -> str:
    """Brackets stay bare, as \\[ opens maths. A span keeps MathJax off a dollar."""
    text = re.sub(r"[\\`*_<#~]|&(?=#?\w+;)", r"\\\g<0>", text).replace("](", "]&#40;")
    return text.replace("$", r"<span>\$</span>").replace("\n", " ")


def states_result(node: nodes.Node) -> bool:
    """Whether a block would go stale if the student changed an input."""
    if not isinstance(node, nodes.Element):
        return False
    if isinstance(node, nodes.paragraph | nodes.table | nodes.math_block):
        classes = (c for n in node.findall(nodes.Element) for c in n["classes"])
        if any(c.startswith("pasted-") or c == "output" for c in classes):
            return True
    return "as-given" in node["classes"]


def is_inline(node: nodes.Node) -> bool:
    either = isinstance(node, nodes.image | nodes.raw | nodes.target)
    return isinstance(node, nodes.Text | nodes.Inline) and not either


class Translator:
    """A method for each kind of node. A node without one gives way to its contents."""

    def __init__(self, app: Sphinx, page: str, site: str):
        self.app, self.page, self.site = app, page, site
        self.cited: dict[str, str] = {}
        self.depth = 0
        self.marked = False  # inside a block that is marked as a whole

    def blocks(self, children: Sequence[nodes.Node]) -> Blocks:
        for node in children:
            if self.marked or not states_result(node):
                yield from self.block(node)
            elif isinstance(node, nodes.paragraph):
                yield f"{AS_GIVEN} {self.text(node.children)}"
            else:
                self.marked = True
                yield AS_GIVEN
                yield from self.block(node)
                self.marked = False

    def block(self, node: nodes.Node) -> Blocks:
        kind = type(node).__name__
        if method := getattr(self, f"block_{kind}", None):
            yield from method(node)
        elif isinstance(node, nodes.Invisible | nodes.system_message):
            return
        elif isinstance(node, nodes.Admonition | nodes.sidebar | nodes.topic):
            yield from self.block_admonition(node)
        elif kind in HEADINGS:
            yield from self.heading(node)
        elif is_inline(node):
            yield self.text([node])
        elif any(map(is_inline, node.children)):
            yield self.text(node.children)
        else:
            yield from self.blocks(node.children)

    def heading(self, node: nodes.Node) -> Blocks:
        if words := self.text(node.children).strip():
            yield f"**{words}**"

    def text(self, children: Sequence[nodes.Node]) -> str:
        return "".join(map(self.inline, children))

    def inline(self, node: nodes.Node) -> str:
        if method := getattr(self, f"inline_{type(node).__name__}", None):
            return method(node)
        return "" if isinstance(node, nodes.comment) else self.text(node.children)

    def prose(self, node: nodes.Node) -> str:
        """The children as one piece of Markdown, where a code cell cannot go."""
        return "\n\n".join(map(str, self.blocks(node.children)))

    def number(self, node: nodes.Element) -> str:
        return numbers_on(self.app.env, self.page).get(next(iter(node["ids"]), ""), "")

    def see_site(self, what: str, place: str) -> str:
        return f"*{what} is on {self.link('this section’s web page', f'#{place}')}.*"

    # Blocks

    def block_section(self, node: nodes.section) -> Blocks:
        self.depth += 1
        number = page_number(self.app.env, self.page)
        prefix = f"{number}. " if number and self.depth == 1 else ""
        yield f"{'#' * self.depth} {prefix}{self.text(node.children[0].children)}"
        yield from self.blocks(node.children[1:])
        self.depth -= 1

    def block_paragraph(self, node: nodes.paragraph) -> Blocks:
        yield self.text(node.children)

    def block_math_block(self, node: nodes.math_block) -> Blocks:
        tag = f"\n\\tag{{{self.number(node)}}}" if node.get("number") else ""
        yield f"$$\n{node.astext().strip()}{tag}\n$$"

    def block_literal_block(self, node: nodes.literal_block) -> Blocks:
        yield fenced(node.astext(), node.get("language", ""))

    def block_bullet_list(self, node: nodes.Element) -> Blocks:
        numbered = isinstance(node, nodes.enumerated_list)
        items = []
        for i, item in enumerate(node.children, node.get("start", 1)):
            mark = f"{i}. " if numbered else "- "
            indent = " " * len(mark)
            items.append(mark + self.prose(item).replace("\n", f"\n{indent}"))
        yield "\n".join(items)

    block_enumerated_list = block_bullet_list

    def block_block_quote(self, node: nodes.block_quote) -> Blocks:
        yield "> " + self.prose(node).replace("\n", "\n> ")

    def block_table(self, node: nodes.table) -> Blocks:
        yield from self.blocks(list(node.findall(nodes.title)))
        rows = [list(map(self.entry, row.children)) for row in node.findall(nodes.row)]
        rows.insert(1, ["---"] * len(rows[0]))
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def entry(self, node: nodes.Node) -> str:
        """A cell of a table, which must stay on one line."""
        return self.prose(node).replace("|", "\\|").replace("\n", " ")

    def block_admonition(self, node: nodes.Element) -> Blocks:
        """Set off by rules, since display maths in a quotation is not portable."""
        if "answer" in node["classes"]:
            yield self.see_site("The answer", anchor(node))
            return
        title, body = str(admonitionlabels.get(node.tagname, "")), node.children
        if body and isinstance(body[0], nodes.title):
            title, body = self.text(body[0].children), body[1:]
        optional = " (you can skip this)" if "dropdown" in node["classes"] else ""
        yield f"---\n\n**{title}**{optional}" if title else "---"
        yield from self.blocks(body)
        yield "---"

    def block_exercise_enumerable_node(self, node: nodes.Element) -> Blocks:
        yield f"### Exercise {self.number(node)}{self.text(node.children[0].children)}"
        blocks: list[str | Code] = []
        for content in node.children[1:]:
            inside = isinstance(content, nodes.section)
            blocks += self.blocks(content.children if inside else [content])
        question = list(takewhile(lambda block: isinstance(block, str), blocks))
        yield from question
        links = (link.get("refuri", "") for link in node.findall(nodes.reference))
        for address in dict.fromkeys(links):
            yield from self.restated(address)
        yield from blocks[len(question) :]

    def restated(self, address: str) -> Blocks:
        """The equation at an address, if it is on another page of the book."""
        if not (match := re.fullmatch(r"([^:]+)\.html#(equation-.+)", address)):
            return
        page = docname_join(self.page, match[1])
        for equation in self.app.env.get_doctree(page).findall(nodes.math_block):
            if match[2] in equation["ids"]:
                yield f"From “{escape(self.app.env.titles[page].astext())}”:"
                yield from Translator(self.app, page, self.site).blocks([equation])

    def block_solution_node(self, node: nodes.Element) -> Blocks:
        yield self.see_site("A worked solution", node["target_label"])

    def block_container(self, node: nodes.container) -> Blocks:
        if "sd-card-title" in node["classes"]:
            yield from self.heading(node)
        elif node.get("nb_element") == "cell_code":
            yield from self.code_cell(node)
        else:
            yield from self.blocks(node.children)

    def code_cell(self, node: nodes.container) -> Blocks:
        if source := source_of(node):
            yield Code(source, folded=node.get("hide_mode", "output") != "output")
        for figure in node.findall(nodes.figure):
            yield from self.caption(figure)

    def caption(self, figure: nodes.figure) -> Blocks:
        for caption in figure.findall(nodes.caption):
            number = self.number(figure)
            name = f"**Figure {number}.** " if number else ""
            yield f"{name}{AS_GIVEN} {self.text(caption.children)}"

    def block_image(self, node: nodes.Element) -> Blocks:
        """A picture that no cell here draws: a file, or one that was glued."""
        yield self.see_site("A picture", anchor(node))

    def block_figure(self, node: nodes.figure) -> Blocks:
        yield from self.block_image(node)
        yield from self.caption(node)

    def block_compound(self, node: nodes.compound) -> Blocks:
        if "toctree-wrapper" not in node["classes"]:
            yield from self.blocks(node.children)

    def block_transition(self, node: nodes.transition) -> Blocks:
        yield "---"

    def block_raw(self, node: nodes.raw) -> Blocks:
        if html := self.inline_raw(node):
            yield html

    def block_footnote(self, node: nodes.footnote) -> Blocks:
        label, *paragraphs = node.children
        first, *rest = self.blocks(paragraphs)
        yield f"<sup>{label.astext()}</sup> {first}"
        yield from rest

    # Inline text

    def inline_Text(self, node: nodes.Text) -> str:
        return escape(node.astext())

    def inline_inline(self, node: nodes.inline) -> str:
        is_arrow = "sd-summary-state-marker" in node["classes"]  # of a {dropdown}
        return "" if is_arrow else self.text(node.children)

    def inline_emphasis(self, node: nodes.emphasis) -> str:
        return f"*{self.text(node.children)}*"

    def inline_strong(self, node: nodes.strong) -> str:
        return f"**{self.text(node.children)}**"

    def inline_literal(self, node: nodes.literal) -> str:
        return f"`{node.astext()}`"

    def inline_math(self, node: nodes.math) -> str:
        return f"${node.astext()}$"

    def inline_raw(self, node: nodes.raw) -> str:
        return node.astext().strip() if node["format"] == "html" else ""

    def inline_subscript(self, node: nodes.subscript) -> str:
        return f"<sub>{self.text(node.children)}</sub>"

    def inline_superscript(self, node: nodes.Element) -> str:
        return f"<sup>{self.text(node.children)}</sup>"

    inline_footnote_reference = inline_superscript

    def inline_image(self, node: nodes.image) -> str:
        return self.see_site("A picture", anchor(node))

    def inline_download_reference(self, node: nodes.Element) -> str:
        return self.link(self.text(node.children), f"../_downloads/{node['filename']}")

    def inline_reference(self, node: nodes.reference) -> str:
        text, address = self.text(node.children), node.get("refuri", "")
        if re.match(r"https?:|mailto:", address):
            return f"[{text}]({address})"
        page, _, place = address.partition(".html#")
        target = docname_join(self.page, page), place
        for entry in self.app.env.domaindata["cite"]["citations"]:
            if target == (entry.bibliography_key.docname, entry.citation_id):
                reference = entry.formatted_entry.text.render_as("text")
                self.cited[entry.key] = escape(reference)
                return text
        return self.link(text, address) if address else text

    inline_number_reference = inline_reference

    def link(self, text: str, address: str) -> str:
        """A link into the site if its address is known, or else just the words."""
        if not self.site:
            return text
        return f"[{text}]({urljoin(f'{self.site}/{self.page}.html', address)})"
