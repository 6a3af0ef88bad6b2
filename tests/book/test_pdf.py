"""The PDF, printed from a small made-up site and read back as text."""

import re

import pytest
from pypdf import PdfReader

from gaussian_course import explorer
from tools.site import handouts
from tools.site.browser import CHROMIUM, NO_BROWSER
from tools.site.handouts import pdf

pytestmark = pytest.mark.xdist_group("pdf")

TITLE = 'Means & <b>"ends"</b>'
TOC = """
root: chapters/front
entries: [file: chapters/one, file: chapters/plumbing, file: chapters/two]
"""
NAME = "means-b-ends-b.pdf"
MATHS = """<span class="katex"><math xmlns="http://www.w3.org/1998/Math/MathML"
><msup><mi>χ</mi><mn>2</mn></msup></math><span class="katex-html">χ2</span></span>"""
# Some of these fall at the foot of a page, and are moved to the next.
HEADINGS = "".join(
    f"<h2>Step {n}</h2><p>A{'<br>line' * (n % 7)}</p>" for n in range(40)
)
FILLER = "<p>Words that fill the page.</p>" * 45
EXERCISES = """
<div class="exercise" id="set"><p class="admonition-title">Exercise A</p>
Take it home.</div><details class="fold"><summary>Hint</summary></details>
<div class="exercise" id="solved"><p class="admonition-title">Exercise B</p>
<div class="cell_output"><pre>Not attempted yet.</pre></div></div>
<details class="fold solution"><summary>Solution</summary><p>It is seven.</p></details>
"""
WIDE = f'<img width="1600" height="9"><table><tr><td>{"m" * 150}</td></tr></table>'
ON_SCREEN = """
<p class="try">Drag it.</p><details class="answer">It moved.</details>
<p>Kept<span class="screen"> and clicked</span>.</p>
<details class="fold"><summary>Algebra</summary><p>Every step.</p></details>
<a href="two.html#solved">there</a> <a href="plumbing.html">elsewhere</a>
"""


def sliders():
    return explorer.Explorer(
        lambda a, b: ([explorer.Curve([0, 1], [0, a], "prior")], {"product": a * b}),
        sliders={
            "a": explorer.Slider("first", [1, 2, 3, 4, 5], start=2),
            "b": explorer.Slider("second", [100, 111], start=111),
        },
        panels=[explorer.Panel("x", (0, 1), (0, 5))],
        alt="A line.",
    )._repr_html_()


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip(NO_BROWSER)
    root = tmp_path_factory.mktemp("paper")
    bodies = {
        "front": ON_SCREEN,
        "one": f"{HEADINGS}<h3>On {MATHS}</h3><figure>{sliders()}</figure>",
        "plumbing": "Pipes.",
        "two": FILLER + EXERCISES + FILLER + WIDE,
    }
    files = {"_config.yml": f"title: '{TITLE}'\ncourse: 6.10\n"}
    files["_toc.yml"] = TOC
    for name, body in bodies.items():
        article = f'<article class="bd-article"><h1>Part {name}</h1>{body}</article>'
        files[f"html/chapters/{name}.html"] = "<script>const all = 1</script>" + article
        files[f"chapters/{name}.md"] = "---\nprint: false\n---\n" * (name == "plumbing")
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        for module in (handouts, pdf):
            patch.setattr(module, "ROOT", root)
            patch.setattr(module, "SITE", root / "html")
        pdf.main()
    return root / "html"


@pytest.fixture(scope="module")
def pages(printed):
    pages = PdfReader(printed / NAME).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def test_nothing_wide_shrinks_the_text(printed):
    sizes = set()

    def note(text, transform, matrix, font, size):
        if "fill the page" in text:
            sizes.add(round(size * transform[0] * matrix[0], 1))

    for page in PdfReader(printed / NAME).pages:
        page.extract_text(visitor_text=note)
    assert sizes == {10.5}


def test_the_contents_and_running_heads_give_the_true_pages(pages):
    assert pages[0].startswith(f"{TITLE} 6.10")
    listed = re.findall(r"(Introduction|Part \w+|Solutions) (\d+)", pages[0])
    assert [n for n, _ in listed] == [
        "Introduction",
        "Part one",
        "Part two",
        "Solutions",
    ]
    for name, number in listed:
        assert pages[int(number) - 1].startswith(name)
    for number, page in enumerate(pages[1:], 2):
        begun = [name for name, start in listed if int(start) <= number]
        assert page.endswith(f"{TITLE} {begun[-1]} {number}")


def test_each_heading_has_one_bookmark_on_its_own_page(printed, pages):
    reader = PdfReader(printed / NAME)
    _, one, steps, two, solutions = reader.outline
    *steps, (last,) = steps
    assert [one.title, two.title, solutions.title] == [
        "Part one",
        "Part two",
        "Solutions",
    ]
    assert [step.title for step in steps] == [f"Step {n}" for n in range(40)]
    assert last.title == "On χ²"
    for mark in [one, *steps, two, solutions]:
        assert f"{mark.title} " in pages[reader.get_destination_page_number(mark)]


def test_nothing_is_printed_that_is_false_on_paper(pages):
    text = " ".join(pages)
    assert "Kept." in text and "Every step." in text
    for words in ("Drag it", "It moved", "clicked", "Not attempted", "Pipes"):
        assert words not in text


def test_solutions_are_at_the_back_and_homework_has_none(pages):
    _, back = " ".join(pages[1:]).split("Solutions", 1)
    (set_on,) = (n for n, page in enumerate(pages, 1) if "Take it home" in page)
    assert "It is seven" in back and "Exercise B" in back and "Exercise A" not in back
    assert f"set on page {set_on}" in back


def test_a_slider_figure_is_a_row_of_frames(pages):
    text = " ".join(pages)
    frames = re.findall(r"first = (\d).*?product (\d+)", text)
    assert frames == [("1", "111"), ("3", "333"), ("5", "555")]
    assert "second = 111" in text


def test_the_front_page_links_to_the_pdf_alone(printed):
    front = (printed / "chapters/front.html").read_text("utf-8")
    assert f'href="../{NAME}"' in front and "slides" not in front


def test_links_lead_within_the_pdf_or_become_plain_text(printed, pages):
    reader = PdfReader(printed / NAME)
    (link,) = (note.get_object() for note in reader.pages[1]["/Annots"])
    target = reader.get_destination_page_number(
        reader.named_destinations[link["/Dest"]]
    )
    assert "Exercise B" in pages[target] and "elsewhere" in pages[1]
