"""The real decks in a browser, opened from disk; and made-up decks on a tiny book."""

import shutil

import pytest
from audits import dead_links
from bs4 import BeautifulSoup
from tiny import Book

from tools.paths import ROOT

real_decks = pytest.mark.xdist_group("slides")

FAULTS = """async () => {
  const faults = [];
  Reveal.configure({fragments: false});
  for (const slide of Reveal.getSlides()) {
    const {h, v} = Reveal.getIndices(slide);
    Reveal.slide(h, v);
    slide.offsetHeight;  // lay it out, so that it asks for its fonts
    await document.fonts.ready;
    const title = slide.querySelector("h1, h2, h3").textContent;
    const parts = "h1, h2, h3, p, li, table, pre, img, dd, .panels, .katex .base";
    for (const part of slide.querySelectorAll(parts)) {
      const box = part.getBoundingClientRect();
      if (box.left < 0 || box.right > 1280 || box.bottom > 705)
        faults.push(`${title}: overflows`);
      if (box.width && parseFloat(getComputedStyle(part).fontSize) < 24)
        faults.push(`${title}: small type`);
      if (part.naturalWidth === 0) faults.push(`${title}: no image`);
    }
  }
  return [...new Set(faults)];
}"""
SLIDES = "tools.site.handouts.slides"
WHERE = "Reveal.getSlidePastCount()"


@pytest.fixture(scope="module")
def published(built, tmp_path_factory, builders_python):
    """The site with its slides, in a copy, to leave it as the other tests expect."""
    book = Book(tmp_path_factory.mktemp("slides"), builders_python)
    for name in ("_config.yml", "_toc.yml", "chapters", "node_modules", "tools"):
        (book.root / name).symlink_to(ROOT / name)
    for name in ("slides", "_build/html", "_build/jupyter_execute"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, book.root / name)
    book.passes(SLIDES)
    return book.site


@pytest.fixture(scope="module")
def decks(published):
    written = sorted(published.glob("slides/*.html"))
    return [deck for deck in written if deck.stem != "index"] or pytest.skip(
        "No decks."
    )


@real_decks
def test_every_link_and_picture_in_the_published_tree_has_a_target(published):
    assert dead_links(published) == []


@pytest.fixture
def tab(browser):
    with browser.new_page(viewport={"width": 1280, "height": 720}) as opened:
        yield opened


def present(tab, deck):
    tab.goto(deck.as_uri())
    tab.wait_for_function("Reveal.isReady()")


@real_decks
def test_every_slide_fits_is_legible_and_needs_no_network(decks, tab):
    faults = []
    tab.on("console", lambda m: m.type == "error" and faults.append(m.text))
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", lambda r: r.url.startswith("file:") or faults.append(r.url))
    for deck in decks:
        present(tab, deck)
        faults += tab.evaluate(FAULTS)
    assert faults == []


@real_decks
def test_a_slider_keeps_the_arrows_but_not_a_clickers_keys(decks, tab):
    with_sliders = [d for d in decks if 'type="range"' in d.read_text("utf-8")]
    if not with_sliders:
        pytest.skip("no deck has a slider")
    present(tab, with_sliders[0])
    explorer = tab.locator(".explorer").first
    explorer.evaluate("""figure => {
        const {h, v} = Reveal.getIndices(figure.closest("section"));
        Reveal.slide(h, v);
    }""")
    slide, slider = tab.evaluate(WHERE), explorer.locator("input").first
    slider.press("Home")
    before = explorer.locator(".panels").inner_html()
    slider.press("ArrowRight")
    assert explorer.locator(".panels").inner_html() != before
    assert tab.evaluate(WHERE) == slide
    slider.press("PageDown")
    assert (tab.evaluate(WHERE), slider.input_value()) == (slide + 1, "1")


PAGE = """
$$ e = mc^2 $$ (eq-energy)

```{code-cell}
:tags: [remove-cell]
from quoting import quote

quote(total=f"{6 * 7} <kg>")
```

```{exercise} Shown
:label: ex-shown
Add them.
```

```{solution} ex-shown
:class: dropdown
They come to nine.
```

```{exercise} Set
:label: ex-set
:class: homework
Multiply them.
```

```{solution} ex-set
:class: dropdown
The secret is twenty.
```
"""
DECK = """# Talk

## First

```{page} one
```

```{borrow} fig-line
```

:::notes
Say that $a$ is the slope.
:::

- {link}`two#ex-shown`

![My own picture](mine.svg)

## Second

```{page} two
```

### Beneath

It is {quote}`total`.

```{borrow} eq-energy
```

```{borrow} ex-shown
```

```{borrow} ex-set
```
"""


@pytest.mark.xdist_group("tiny book")
def test_decks_follow_the_book(book, tab):
    def deck(name="talk"):
        return BeautifulSoup(book.built(f"slides/{name}.html"), "html.parser")

    site, title = book.root / "_build/html", "<i>Tom & Jerry</i> $x$ {{ 1 }}"
    (book.root / "slides").mkdir()
    (book.root / "slides/talk.md").write_text(DECK, "utf-8")
    (book.root / "slides/extra.md").write_text("# X\n## Y\n```{page} two\n```", "utf-8")
    (book.root / "slides/mine.svg").write_text("<svg/>", "utf-8")
    shutil.copy(ROOT / "src/gaussian_course/quoting.py", book.root / "src")
    book.append(PAGE)
    book.passes(BOOK_BASELINES="renew")
    assert "slides/" not in book.built("chapters/one.html")
    book.configure(course=title)

    book.passes(SLIDES)
    assert 'href="../slides/index.html"' in book.built("chapters/one.html")
    assert title in deck().select_one(".byline").text
    assert "It is 42 <kg>." in deck().text and "mc^2" in deck().text
    assert "nine" in "".join(notes.text for notes in deck().select(".notes"))
    assert "Multiply them" in deck().text and "secret" not in deck().text
    assert (site / "slides" / deck().select("img")[1]["src"]).exists()
    shown = (site / "slides" / deck().img["src"]).read_bytes()
    (offered,) = deck("index").select("a[href^='figures/fig-line.']")
    assert (site / "slides" / offered["href"]).read_bytes() == shown

    present(tab, site / "slides/talk.html")
    tab.keyboard.press("ArrowRight")
    assert "slope" not in tab.inner_text(".slides")
    with tab.expect_popup() as speaker:
        tab.keyboard.press("s")
    speaker.value.wait_for_selector(".speaker-controls-notes >> text=is the slope")

    # Every dangling name is listed, with its line.
    wrong = DECK.replace("eq-energy", "eq-gone").replace("`total`", "`lost`")
    (book.root / "slides/talk.md").write_text(wrong + "\n{link}`three#x`\n", "utf-8")
    book.fails("talk.md:26", "eq-gone", "lost", "three", module=SLIDES)

    # A page that leaves the contents takes its slides with it, and no others.
    (book.root / "slides/talk.md").write_text(DECK, "utf-8")
    book.edit("_toc.yml", "file: chapters/two, ", "")
    book.passes(SLIDES)
    assert [h.text for h in deck().select("h1, h2, h3")] == ["Talk", "First"]
    assert "Shown" not in deck().text and not (site / "slides/extra.html").exists()
