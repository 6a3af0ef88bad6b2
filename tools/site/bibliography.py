"""List the references by author and year, as the text cites them."""

from docutils import nodes
from pybtex.database import BibliographyData, Entry
from pybtex.plugin import register_plugin
from pybtex.style import FormattedEntry
from pybtex.style.formatting import plain, toplevel, unsrt
from pybtex.style.template import field, join, optional, optional_field, sentence, tag
from sphinx.application import Sphinx

ISSUERS = ["publisher", "institution", "school", "howpublished"]


class AuthorYear(plain.Style):
    """Surname, Given (1908). Title. Journal, 6, 1–25."""

    default_name_style = "lastfirst"

    def format_entry(
        self, label: str, entry: Entry, bib_data: BibliographyData | None = None
    ) -> FormattedEntry:
        role = "author" if "author" in entry.persons else "editor"
        names = self.format_names(role, as_sentence=False)
        title = field("title")
        template = toplevel[
            sentence[join[names, " (", field("year"), ")"]],
            sentence[tag("em")[title] if entry.type == "book" else title],
            sentence[
                optional[tag("em")[field("journal")]],
                optional[join["In ", tag("em")[field("booktitle")]]],
                optional_field("volume"),
                optional[unsrt.pages],
                optional[join[field("edition"), " edition"]],
                *map(optional_field, ISSUERS),
            ],
            sentence[optional_field("note")],
            self.format_web_refs(entry),
        ]
        data = {"entry": entry, "style": self, "bib_data": bib_data}
        return FormattedEntry(entry.key, template.format_data(data), label)


def drop_numbers(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for citation in list(doctree.findall(nodes.citation)):
        _number, entry = citation.children
        entry["ids"], entry["classes"] = citation["ids"], ["citation"]
        citation.parent.replace(citation, entry)


def setup(app: Sphinx) -> dict[str, bool]:
    register_plugin("pybtex.style.formatting", "author_year", AuthorYear)
    app.connect("doctree-resolved", drop_numbers, priority=900)
    return {"parallel_read_safe": True}
