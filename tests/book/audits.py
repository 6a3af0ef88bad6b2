"""What may be wrong with a page in a browser, or with the links of a whole site."""

import functools
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from tools.paths import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 700}
OPEN_FOLDS = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
SETTLED = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    await document.fonts.ready;
    document.getAnimations().forEach(animation => animation.finish());
    await frame();
    await frame();
}"""
# axe's time goes on the thousands of spans in maths and code. Maths takes the colour
# of the text around it, and one token of each kind tells as much as all of them.
ONE_OF_EACH = """() => {
    const seen = new Set();
    for (const span of document.querySelectorAll("pre span, .katex")) {
        if (seen.has(span.className))
            span.replaceWith(span.matches(".katex") ? "x" : span.textContent);
        seen.add(span.className);
    }
    document.body.normalize();
}"""
SERIOUS = """async runOnly => {
    const options = {resultTypes: ["violations"], ...(runOnly && {runOnly})};
    return (await axe.run(options)).violations
    .filter(v => ["serious", "critical"].includes(v.impact))
    .map(v => `${v.id}: ${v.nodes.slice(0, 3).map(n => n.html + n.failureSummary)}`)
}"""
TOO_WIDE = """() =>
    [...document.querySelectorAll(
        "html, dialog, .katex-display, .cell_output :is(pre, p)")]
    .filter(box => box.scrollWidth > box.clientWidth + 1)
    .map(box => box.matches("html") ? "the page is too wide"
        : "too wide: " + (box.querySelector("annotation") ?? box).textContent)"""
STRANDED = """() => [...document.querySelectorAll("span.math")].filter(maths => {
    if (!/^[,.;:?)]/.test(maths.nextSibling?.data)) return false;
    const mark = new Range();
    mark.setStart(maths.nextSibling, 0);
    mark.setEnd(maths.nextSibling, 1);
    const end = [...maths.querySelectorAll(".base")].at(-1).getBoundingClientRect();
    return mark.getBoundingClientRect().left < end.right - 2;
}).map(maths => "punctuation left " + maths.querySelector("annotation").textContent)"""
# The serious rules whose verdict on the text can change with the colours or the width
BY_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]


def show(tab, screen, colours):
    tab.set_viewport_size(screen)
    tab.evaluate(f"document.documentElement.dataset.theme = '{colours}'")
    tab.evaluate(SETTLED)


def audit(tab, screen, colours, rules=None):
    """What axe finds, by all of its rules or by some. It spoils the maths and code."""
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(ONE_OF_EACH)
        tab.add_script_tag(path=AXE)
    show(tab, screen, colours)
    return tab.evaluate(SERIOUS, rules)


def faults_of(tab):
    """Of a page's layout and accessibility, on a desktop and, dark, on a phone."""
    tab.evaluate(OPEN_FOLDS)
    faults = []
    for screen in (DESKTOP, PHONE):
        show(tab, screen, "light")
        faults += tab.evaluate(TOO_WIDE) + tab.evaluate(STRANDED)
    return faults + audit(tab, PHONE, "dark", BY_LOOK) + audit(tab, DESKTOP, "light")


class Links(HTMLParser):
    """Several times as quick as BeautifulSoup, on pages that are mostly maths."""

    def __init__(self, path):
        super().__init__()
        self.ids, self.addresses, self.has_icon = set(), [], False
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        self.ids.add(attributes.get("id"))
        self.addresses += [attributes[a] for a in ("href", "src") if a in attributes]
        self.has_icon |= attributes.get("rel") == "icon"


def dead_links(site):
    """Each link or picture, on any page of a tree, that leads to nothing within it.

    A page with no icon counts too, since a browser would ask for /favicon.ico.
    """
    site, read = site.resolve(), functools.cache(Links)
    dead = []
    for path in {*site.rglob("*.html")} - {
        *site.glob("_static/*.html")
    }:  # no templates
        if not read(path).has_icon:
            dead.append((path.name, "/favicon.ico"))
        for address in read(path).addresses:
            link = urlsplit(address)
            if link.scheme or link.netloc:
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            found = target.is_file() and target.is_relative_to(site)
            if found and link.fragment:
                found = unquote(link.fragment) in read(target).ids
            if not found:
                dead.append((path.name, address))
    return dead
