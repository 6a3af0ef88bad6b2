"""Build only the pages that _toc.yml lists, and reword references to the others."""

import functools
import json
import re
from pathlib import Path

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import docname_join

from tools import contents

# A dropped page is never run or parsed, so its labels are found in its text.
LABELS = {
    "a passage in “{}” (not in this edition)": r"^\((\S+)\)=$",
    "(an equation of “{}”, not in this edition)": r"\$\$ *\((\S+)\)$",
    "an exercise in “{}” (not in this edition)": r"^:label: *(\S+)",
    "a figure in “{}” (not in this edition)": r'(?:^[ :]*|\{|")name"?: *"?([\w-]+)',
    "“{}” (not in this edition)": r"^\((\S+)\)=\s+# ",
}


def choose_pages(app: Sphinx, config: Config) -> None:
    listed = contents.pages(app.srcdir).values()
    config.include_patterns = [p.relative_to(app.srcdir).as_posix() for p in listed]
    for page in contents.dropped(app.srcdir):
        print(f"Left out {page}, which is not in _toc.yml")  # even if --quiet


def text_of(path: Path) -> str:
    """A page's source; of a notebook, each cell's metadata and then its text."""
    text = path.read_text("utf-8")
    if path.suffix != ".ipynb":
        return text
    try:
        cells = json.loads(text)["cells"]
    except (ValueError, KeyError):
        return ""  # a file that is not in the book cannot be at fault
    return "\n".join(
        f"{json.dumps(c['metadata'])}\n{''.join(c['source'])}" for c in cells
    )


@functools.cache
def stand_ins(root: Path) -> dict[str, str]:
    """Words to stand in for each dropped page, and for each label that is in one."""
    words = {}
    for page, path in contents.dropped(root).items():
        text = text_of(path)
        heading = re.search(r"(?m)^# (.+)", text)
        title = heading[1] if heading else path.stem
        words[page] = f"“{title}” (not in this edition)"
        for wording, pattern in LABELS.items():
            for label in re.findall(pattern, text, re.MULTILINE):
                words[label] = wording.format(title)
    return words


class Reword(SphinxPostTransform):
    default_priority = 4  # before anything tries to resolve them

    def run(self, **_: object) -> None:
        words, domains = stand_ins(self.app.srcdir), self.env.domaindata
        live_labels = {*domains["std"]["anonlabels"], *domains["math"]["objects"]}
        for link in list(self.document.findall(pending_xref)):
            target = link["reftarget"]
            if link["reftype"] == "doc":
                target = docname_join(link["refdoc"], target)
            is_dropped = target in words and target not in live_labels
            if is_dropped and link["refdomain"] != "cite":
                worded = link.get("refexplicit") and link["reftype"] != "numref"
                plain = link[0].children if worded else [nodes.Text(words[target])]
                link.replace_self(nodes.inline("", "", *plain))


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", choose_pages)
    app.add_post_transform(Reword)
    return {"parallel_read_safe": True}
