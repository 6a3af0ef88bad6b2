"""Every page in a real browser, served from a sub-path and opened from disk."""

import functools
import gzip
import re
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from bs4 import BeautifulSoup

from tools.contents import pages
from tools.paths import ROOT

PAGES = list(pages())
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


@functools.cache
def soup(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def first_page_with(built, selector):
    for page in PAGES:
        if soup(built / f"{page}.html").select_one(selector):
            return f"{page}.html"
    pytest.skip(f"No page has {selector}")


@pytest.fixture
def tab(browser, site, built):
    """A tab that may log no error, and ask no other site for anything."""
    faults, ours = [], (site, built.as_uri())
    with browser.new_page(viewport=DESKTOP) as tab:
        tab.on("console", lambda m: m.type == "error" and faults.append(m.text))
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        yield tab
    assert faults == []


@pytest.mark.parametrize("page", PAGES)
def test_page(page, tab, site):
    tab.goto(f"{site}{page}.html")
    tab.evaluate(OPEN_FOLDS)
    faults = []
    for screen in (DESKTOP, PHONE):
        tab.set_viewport_size(screen)
        tab.evaluate(SETTLED)
        faults += tab.evaluate(TOO_WIDE) + tab.evaluate(STRANDED)

    tab.evaluate(ONE_OF_EACH)
    tab.add_script_tag(path=AXE)
    for screen, theme in [(PHONE, "dark"), (DESKTOP, "light")]:
        tab.set_viewport_size(screen)
        tab.evaluate(f"document.documentElement.dataset.theme = '{theme}'")
        tab.evaluate(SETTLED)
        faults += tab.evaluate(SERIOUS, None)
    tab.click(
        "#switch-theme"
    )  # the lists of contents, which a phone hides, in the dark
    tab.evaluate(SETTLED)
    assert faults + tab.evaluate(SERIOUS, ["color-contrast"]) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_search_results_fit_a_phone_and_pass_the_audit(scheme, tab, site):
    tab.set_viewport_size(PHONE)
    tab.emulate_media(color_scheme=scheme)
    tab.goto(f"{site}{PAGES[-1]}.html")
    tab.click("#open-search")
    tab.get_by_role("searchbox").fill(tab.text_content("main h1"))
    tab.wait_for_selector("#search mark")
    tab.add_script_tag(path=AXE)
    tab.evaluate(SETTLED)
    assert tab.evaluate(TOO_WIDE) + tab.evaluate(SERIOUS, None) == []


def test_what_every_page_shares_is_light(tab, site):
    """Figures and the fonts for maths aside, which depend on what the page says."""
    responses = []
    tab.on("response", lambda response: responses.append(response))
    tab.goto(f"{site}{PAGES[-1]}.html")
    tab.evaluate(SETTLED)
    shared = [r for r in responses if "_static/" in r.url and "/KaTeX_" not in r.url]
    assert 0 < sum(len(gzip.compress(r.body())) for r in shared) < 30_000


def test_drawn_figures_are_sized_files_with_short_coordinates(built):
    """images.py relies on how myst-nb and matplotlib write them."""
    for path in (built / f"{page}.html" for page in PAGES):
        for image in soup(path).select(".cell_output img:not([src$='.png'])"):
            assert image.get("width") and image.get("height"), image["alt"]
            svg = (path.parent / image["src"]).read_text("utf-8")
            assert not re.search(r"^L \d+\.\d{3}", svg, re.MULTILINE), image["alt"]


def test_every_link_has_a_target(built):
    @functools.cache
    def ids(path):
        return {tag["id"] for tag in soup(path).select("[id]")}

    for path in (built / f"{page}.html" for page in PAGES):
        for tag in soup(path).select("[href], [src]"):
            link = urlsplit(tag.get("href") or tag["src"])
            if not link.scheme:
                target = (
                    (path.parent / unquote(link.path)).resolve() if link.path else path
                )
                assert target.is_file() and target.is_relative_to(built.resolve()), tag
                assert not link.fragment or link.fragment in ids(target), (path, tag)


def test_the_site_opens_at_the_front_page_under_the_configured_names(tab, site):
    given = yaml.load((ROOT / "_config.yml").read_text("utf-8"), yaml.BaseLoader)
    tab.goto(site, wait_until="commit")
    tab.wait_for_url(f"{site}{PAGES[0]}.html")
    assert tab.text_content("title") == given["title"]
    assert tab.text_content("body > header a") == given["title"]
    for name in ("author", "course"):
        assert given.get(name, "") in tab.text_content("main > footer")


def test_colours_follow_the_system_until_the_reader_chooses(tab, site):
    tab.emulate_media(color_scheme="dark")
    tab.goto(f"{site}{PAGES[0]}.html")
    assert tab.get_attribute("html", "data-theme") == "dark"
    tab.get_by_role("button", name="Dark colours", pressed=True).click()
    tab.goto(f"{site}{PAGES[-1]}.html")
    assert tab.get_attribute("html", "data-theme") == "light"


def test_a_phones_drawers_close_after_a_choice(tab, site, built):
    tab.set_viewport_size(PHONE)
    tab.goto(site + first_page_with(built, "#contents ul ul a"))
    tab.get_by_role("button", name="On this page").click()
    tab.locator("#contents a").last.click()
    assert tab.is_hidden("#contents")
    assert tab.locator(":target").bounding_box()["y"] < PHONE["height"]

    tab.get_by_role("button", name="Sections").click()
    tab.locator("#book a").first.click()
    tab.wait_for_url(f"{site}{PAGES[0]}.html*")
    assert tab.is_hidden("#book")


def test_back_returns_to_the_open_fold_from_disk(tab, built):
    link = "details.fold a[href*='.html']"
    tab.goto((built / first_page_with(built, link)).as_uri())
    fold = tab.locator(f"details.fold:has({link.split()[1]})").last
    fold.locator("summary").first.click()
    reference = tab.locator(link).last
    reference.scroll_into_view_if_needed()
    tab.evaluate(SETTLED)
    place = reference.bounding_box()["y"]
    with tab.expect_navigation():
        reference.click()
    tab.go_back()
    tab.evaluate(SETTLED)
    assert tab.locator("details[open]").count() == 1
    assert reference.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_a_citation_lands_on_a_marked_entry_by_author_and_year(tab, site, built):
    link = "article [id^=id] > a[title]"
    tab.goto(site + first_page_with(built, link))
    cited = tab.locator(link).first.inner_text()
    tab.locator(link).first.click()
    entry = tab.locator(".citation:target")
    people, _, rest = entry.inner_text().partition(" (")
    assert people[:3] == cited[:3] and rest.partition(")")[0] in cited
    assert entry.evaluate("e => getComputedStyle(e).background") != tab.evaluate(
        "getComputedStyle(document.querySelector('h1')).background"
    )


def test_code_is_copied_as_it_is_written(tab, site, built):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.goto(site + first_page_with(built, ".cell > .cell_input"))
    cell = tab.locator(".cell > .cell_input").first
    cell.get_by_role("button", name="Copy").press("Enter")
    cell.get_by_role("button", name="Copied").wait_for()
    copied = tab.evaluate("navigator.clipboard.readText()")
    assert copied == cell.locator("pre").text_content().rstrip()
