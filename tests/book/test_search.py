"""Search: maths as plain text, the ranking on a made-up book, and the built site."""

import json
import re
import subprocess

import pytest
from docutils.core import publish_doctree
from playwright.sync_api import expect

from tools.contents import pages
from tools.paths import ROOT
from tools.site.passages import Cutter
from tools.site.plain import from_mathml

pytestmark = pytest.mark.usefixtures("light_theme")
PAGES = list(pages())
MATHS = {
    r"\kappa_0 + \sigma_N^2": "κ₀+σ_N²",
    r"\frac{a + b}{2c}": "(a+b)/(2c)",
    r"\bar x = \frac{1}{N} \sum_n x_n": "x̄ = 1/N ∑ₙxₙ",
    r"\sqrt{\pi\nu}\,": "√(πν)",
    r"e^{-x^2/2}, \chi^{-2}": "e^(−x²/2), χ⁻²",
}
PAGE = """
Tides
=====

The *ebb* runs out, e.g. at noon. Then it
turns.

.. container:: solution

   Twice a day.

::

   import tides

Neaps
-----

They are small.
"""


def test_maths_reads_as_plain_text():
    script = """for (const tex of process.argv.slice(1))
        console.log(require("katex").renderToString(tex, {output: "mathml"}))"""
    markup = subprocess.check_output(
        ["node", "-e", script, *MATHS], cwd=ROOT, encoding="utf-8"
    )
    read = [from_mathml(line).strip() for line in markup.splitlines()]
    assert read == list(MATHS.values())


def test_a_page_is_cut_at_its_headings_without_code_or_solutions():
    page = publish_doctree(PAGE, settings_overrides={"doctitle_xform": False})[0]
    cutter = Cutter(numbers={})
    cutter.visit(page)
    assert [(p.anchor, p.terms, p.text) for p in cutter.passages] == [
        ("tides", ["ebb"], ["The ebb runs out, e.g. at noon.", "Then it turns."]),
        ("neaps", [], ["They are small."]),
    ]
    assert page[1].astext().split() == PAGE.replace("*", "").split()[2:12]


def passage(anchor, heading, text, terms=(), kind="teaching", names=()):
    where = {"url": "", "anchor": anchor, "anchors": [], "page": "Tides"}
    what = {"heading": heading, "text": text.split("\n"), "terms": terms}
    return where | what | {"kind": kind, "names": names}


BOOK = [
    passage(
        "api",
        "neap_tide",
        "The neap tide of a neap tide table.",
        kind="api",
        names=["neap_tide", "gb.neap_tide"],
    ),
    passage("eq", "Equation 4.5", "h = cos t", kind="label", names=["Equation 4.5"]),
    passage("moon", "The Moon", "A test shows t, and t, and t. Its pull is κ₀."),
    passage("neap", "Weak tides", "A neap tide is a small one.", ["neap tide"]),
    passage("again", "More", "A neap tide, a neap tide: κ, κ and κ.\nAn <b>ebb</b>."),
    passage("t-test", "Checking", "Use a t-test on the normalised heights."),
    passage("kelvin", "Kelvin’s machine", "It adds Ross’s harmonics."),
]


def search(tab, query):
    """The results' links, once those for the whole query are shown."""
    tab.keyboard.press("Control+k")
    tab.get_by_role("searchbox").fill(query)
    tab.get_by_role("status").filter(has_text="found").wait_for()
    return tab.locator("#search li a")


@pytest.fixture
def tab(browser):
    with browser.new_page(viewport={"width": 375, "height": 700}) as tab:
        yield tab


@pytest.fixture
def tides(tab, site):
    script = f"const PASSAGES = {json.dumps(BOOK)}"
    tab.route("**/passages.js", lambda route: route.fulfill(body=script))
    tab.goto(f"{site}{PAGES[0]}.html")
    return tab


def test_the_passage_that_teaches_a_term_comes_first(tides):
    wanted = {
        "neap": ["neap tide", "Neap-tides", "what is a neap tide?"],
        "api": ["neap_tide", "gb.neap_tide", " neap_tide(x)"],
        "eq": ["Equation 4.5", "equation (4.5)", "eq. 4.5"],
        "t-test": ["t-test", "t test", "ttest", "normalizing"],
        "moon": ["κ", "kappa", "kappa_0"],
        "kelvin": ["Kelvin's", "kelvins machine", "ross", "harmonix", "harmo"],
    }
    links = search(tides, "tide")
    for anchor, queries in wanted.items():
        for query in queries:
            tides.get_by_role("searchbox").fill(query)
            assert links.first.get_attribute("href").endswith(f"#{anchor}"), query


def test_only_the_match_is_marked_and_text_stays_text(tides):
    search(tides, "t-test")
    assert set(tides.locator("#search mark").all_inner_texts()) <= {"t-test", "test"}
    assert tides.locator("#search mark").first.inner_text() == "t-test"
    tides.get_by_role("searchbox").fill("ebb")
    assert tides.inner_text("#search li p") == "An <b>ebb</b>."
    for nothing in ["zzz", "(*", "the", "constructor", "__proto__"]:
        tides.get_by_role("searchbox").fill("ebb")  # or an error would go unseen
        tides.get_by_role("searchbox").fill(nothing)
        assert tides.get_by_role("status").inner_text() == "No passages found."


def test_search_works_from_disk_by_keyboard_and_loads_only_when_used(tab, built):
    tab.goto((built / f"{PAGES[-1]}.html").as_uri())
    assert tab.evaluate("typeof PASSAGES + typeof MiniSearch") == "undefinedundefined"
    heading = tab.inner_text("h1")
    tab.keyboard.press("Control+k")
    tab.keyboard.type(heading)
    tab.get_by_role("status").filter(has_text="found").wait_for()
    tab.keyboard.press("ArrowDown")
    address = tab.evaluate("document.activeElement.href")
    tab.keyboard.press("Enter")
    tab.wait_for_url(address)
    assert tab.is_visible(":target") and tab.is_hidden("#search")


@pytest.fixture(scope="module")
def index(built):
    script = (built / "_static/passages.js").read_text("utf-8")
    return json.loads(script.removeprefix("const PASSAGES = ").removesuffix(";"))


def test_a_result_lands_on_the_sentence_that_it_shows(tab, site, index):
    longest = max(
        (p for p in index if p["kind"] == "teaching"), key=lambda p: len(p["text"])
    )
    sentence = [s for s in longest["text"] if re.fullmatch(r"[A-Za-z ,]{40,}\.", s)][-1]
    tab.goto(f"{site}{PAGES[-1]}.html")
    search(tab, sentence)
    tab.locator("#search li", has_text=sentence).first.click()
    expect(tab.locator(":target")).to_have_text(sentence)
    expect(tab.locator(":target")).to_be_in_viewport(ratio=1)
    expect(tab.locator(":target")).not_to_have_css(
        "background-color", "rgba(0, 0, 0, 0)"
    )


def test_names_and_numbers_find_their_own_entries(tab, site, index):
    def first_result(name):
        tab.get_by_role("searchbox").fill(name)
        return links.first.evaluate("a => a.href")

    tab.goto(f"{site}{PAGES[0]}.html")
    links = search(tab, "the")
    entries = {"report": ".report", "gb.NIX": ".NIX", "central_interval": "_interval"}
    if "chapters/api" in PAGES:
        found = [first_result(name) for name in entries]
        assert all(map(str.endswith, found, entries.values())), found
        tab.goto(found[0])
        listed = tab.locator("#contents a").evaluate_all("all => all.map(a => a.href)")
        assert set(found) <= set(listed)
    for kind, number in [("Equation", ".eqno"), ("Figure", ".caption-number")]:
        label = [p["heading"] for p in index if re.match(rf"{kind} \d", p["heading"])][
            -1
        ]
        search(tab, label).first.click()
        expect(tab.locator(f":target {number}")).to_contain_text(label.split()[1])


def test_the_index_leads_only_to_the_books_pages(built, index):
    html = {f"{p}.html": (built / f"{p}.html").read_text("utf-8") for p in PAGES}
    ids = {page: {*re.findall(r'id="(.*?)"', text)} for page, text in html.items()}
    assert index
    for found in index:
        assert {found["anchor"], *found["anchors"]} <= ids[found["url"]]
    assert not list(built.glob("search*"))  # Sphinx's own
