"""Search: maths as plain text, the ranking on a made-up book, and the built site."""

import json
import subprocess

import pytest
from docutils.core import publish_doctree

from tools.contents import pages
from tools.paths import ROOT
from tools.site.passages import from_mathml, passages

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

The *ebb* runs out.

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
    assert [(p["id"], p["terms"], p["text"]) for p in list(passages(page, {}))] == [
        ("tides", ["ebb"], ["The ebb runs out."]),
        ("neaps", [], ["They are small."]),
    ]


def passage(url, heading, text, terms=(), kind="teaching"):
    where = {"url": url, "page": "Tides", "heading": heading}
    return where | {"text": [text], "terms": terms, "kind": kind}


BOOK = [
    passage("api", "neap_tide", "The neap tide of a neap tide table.", kind="api"),
    passage("moon", "The Moon", "A test shows t, and t, and t. Its pull is κ₀."),
    passage("neap", "Weak tides", "A neap tide is a small one.", ["neap tide"]),
    passage("again", "More", "A neap tide, a neap tide: κ, κ and κ. An <b>ebb</b>."),
    passage("t-test", "Checking", "Use a t-test on the normalised heights."),
    passage("kelvin", "Kelvin’s machine", "It adds Ross’s harmonics."),
]


def search(tab, query):
    """The results' links, once those for the whole query are shown."""
    tab.get_by_role("button", name="Search").click()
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
        "neap": ["neap tide", "Neap-tides", "what is a neap tide?", "neap_tide"],
        "t-test": ["t-test", "t test", "ttest", "normalizing"],
        "moon": ["κ", "kappa", "kappa_0"],
        "kelvin": ["Kelvin's", "kelvins machine", "ross", "harmonix", "harmo"],
    }
    for url, queries in wanted.items():
        for query in queries:
            assert search(tides, query).first.get_attribute("href").endswith(url), query
            tides.keyboard.press("Escape")


def test_only_the_match_is_marked_and_text_stays_text(tides):
    search(tides, "t-test")
    assert set(tides.locator("#search mark").all_inner_texts()) <= {"t-test", "test"}
    assert tides.locator("#search mark").first.inner_text() == "t-test"
    tides.get_by_role("searchbox").fill("ebb")
    assert tides.inner_text("#search li p") == "An <b>ebb</b>."
    for nothing in ["zzz", "(*", "the", "constructor"]:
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


def test_the_index_leads_only_to_the_books_pages(built):
    script = (built / "_static/passages.js").read_text("utf-8")
    index = json.loads(script.removeprefix("const PASSAGES = ").removesuffix(";"))
    html = {f"{p}.html": (built / f"{p}.html").read_text("utf-8") for p in PAGES}
    assert index
    for found in index:
        page, anchor = found["url"].split("#")
        assert f'id="{anchor}"' in html[page]
    assert not list(built.glob("search*"))  # Sphinx's own
