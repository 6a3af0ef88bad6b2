"""Every page in a real browser, served from a sub-path and opened from disk."""

import functools
import gzip
import re
from importlib import metadata

import pytest
from audits import DESKTOP, PHONE, SETTLED, TOO_WIDE, audit, faults_of
from bs4 import BeautifulSoup, SoupStrainer
from playwright.sync_api import expect

from tools.contents import pages
from tools.paths import ROOT, SITE
from tools.settings import settings

PAGES = list(pages())
pytestmark = pytest.mark.usefixtures("light_theme")


@functools.cache
def soup(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def first_page_with(selector):
    for page in PAGES:
        if soup(SITE / f"{page}.html").select_one(selector):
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
    assert tab.locator(".katex-error").count() == 0
    assert faults_of(tab) == []


def test_what_surrounds_the_text_passes_the_audit_in_the_dark(tab, site):
    """It is the same on every page: a phone's buttons, and the lists of contents."""
    tab.goto(site + first_page_with("#contents ul ul a"))
    assert audit(tab, PHONE, "dark") + audit(tab, DESKTOP, "dark") == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_search_results_fit_a_phone_and_pass_the_audit(scheme, tab, site):
    tab.set_viewport_size(PHONE)
    tab.emulate_media(color_scheme=scheme)
    tab.goto(f"{site}{PAGES[-1]}.html")
    tab.click("#open-search")
    tab.get_by_role("searchbox").fill(tab.text_content("main h1"))
    tab.wait_for_selector("#search mark")
    assert audit(tab, PHONE, scheme) + tab.evaluate(TOO_WIDE) == []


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
    only = SoupStrainer("img")
    for path in (built / f"{page}.html" for page in PAGES):
        images = BeautifulSoup(path.read_text("utf-8"), "html.parser", parse_only=only)
        for image in images.find_all(
            src=re.compile(r"^data:|/[0-9a-f]{64}\.\w+(?<!png)$")
        ):
            assert image.get("width") and image.get("height"), image["alt"]
            svg = (path.parent / image["src"]).read_text("utf-8")
            assert not re.search(r"L ?\d+\.\d{3}|\nL", svg), image["alt"]


def test_the_site_opens_at_the_front_page_under_the_configured_names(tab, site):
    given = settings()
    tab.goto(site, wait_until="commit")
    tab.wait_for_url(f"{site}{PAGES[0]}.html")
    assert tab.text_content("title") == given["title"]
    assert tab.text_content("body > header a") == given["title"]
    for name in ("author", "course"):
        assert given.get(name, "") in tab.text_content("main > footer")


def test_the_licences_are_published(tab, site):
    def linked(words):
        link = tab.locator("main > footer").get_by_role("link", name=words, exact=True)
        return tab.request.get(link.evaluate("a => a.href")).text()

    tab.goto(f"{site}{PAGES[-1]}.html")
    assert (ROOT / "LICENSE").read_text("utf-8") in linked("Licence")
    notices = linked("Third-party notices")
    for path in ["katex/LICENSE", "minisearch/LICENSE.txt", "marked/LICENSE.md"]:
        assert (ROOT / "node_modules" / path).read_text("utf-8") in notices
    for package in [
        "myst-nb",
        "sphinx-design",
        "sphinx-exercise",
        "sphinxcontrib-katex",
    ]:
        licence = next(
            file for file in metadata.files(package) if file.name == "LICENSE"
        )
        assert licence.read_text("utf-8") in notices


def test_no_script_looks_behind(built):
    """Safari before 16.4 refuses a whole script for it."""
    scripts = list(built.glob("_static/*.js"))
    assert scripts
    assert [s.name for s in scripts if re.search(rb"\(\?<[=!]", s.read_bytes())] == []


def test_colours_follow_the_system_until_the_reader_chooses(tab, site):
    tab.emulate_media(color_scheme="dark")
    tab.goto(f"{site}{PAGES[0]}.html")
    assert tab.get_attribute("html", "data-theme") == "dark"
    tab.get_by_role("button", name="Dark colours", pressed=True).click()
    tab.goto(f"{site}{PAGES[-1]}.html")
    assert tab.get_attribute("html", "data-theme") == "light"

    # Back may bring a page out of memory, which only this event tells it.
    tab.evaluate("localStorage.theme = 'dark'")
    tab.evaluate(
        "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"
    )
    assert tab.get_by_role("button", name="Dark colours", pressed=True).is_visible()
    assert tab.get_attribute("html", "data-theme") == "dark"


def test_a_phones_menu_opens_at_the_current_page(tab, site):
    tab.set_viewport_size({"width": 375, "height": 300})
    tab.goto(f"{site}{PAGES[-1]}.html")
    tab.get_by_role("button", name="Sections").click()
    expect(tab.locator("#book a.current")).to_be_in_viewport(ratio=1)


def test_a_phones_drawers_close_after_a_choice(tab, site):
    tab.set_viewport_size(PHONE)
    tab.goto(site + first_page_with("#contents ul ul a"))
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
    tab.goto((built / first_page_with(link)).as_uri())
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


def test_back_within_a_page_finds_the_place_though_a_fold_has_opened(tab, site):
    # A link to an equation, with a fold above it whose opening would push it down
    link = "section:has(details) ~ section > p a[href^='#equation']"
    tab.goto(site + first_page_with(link))
    reference = tab.locator(link).last
    reference.scroll_into_view_if_needed()
    tab.evaluate(SETTLED)
    place = reference.bounding_box()["y"]
    reference.click()
    tab.locator("article summary").first.click()
    tab.evaluate(SETTLED)
    tab.go_back()
    tab.evaluate(SETTLED)
    assert reference.bounding_box()["y"] == pytest.approx(place, abs=2)
    tab.go_forward()
    expect(tab.locator("details[open]")).to_have_count(1)


def test_a_citation_lands_on_a_marked_entry_by_author_and_year(tab, site):
    link = "article [id^=id] > a[title]"
    tab.goto(site + first_page_with(link))
    cited = tab.locator(link).first.inner_text()
    tab.locator(link).first.click()
    entry = tab.locator(".citation:target")
    people, _, rest = entry.inner_text().partition(" (")
    assert people[:3] == cited[:3] and rest.partition(")")[0] in cited
    assert entry.evaluate("e => getComputedStyle(e).background") != tab.evaluate(
        "getComputedStyle(document.querySelector('h1')).background"
    )


def test_code_is_copied_as_it_is_written(tab, site):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.goto(site + first_page_with(".cell > .cell_input"))
    cell = tab.locator(".cell > .cell_input").first
    cell.get_by_role("button", name="Copy").press("Enter")
    cell.get_by_role("button", name="Copied").wait_for()
    copied = tab.evaluate("navigator.clipboard.readText()")
    assert copied == cell.locator("pre").text_content().rstrip()
