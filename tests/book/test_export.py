"""What a page becomes in its student notebook, tried on a tiny book."""

import re

import pytest

pytestmark = pytest.mark.xdist_group("tiny book")
MARK = "*For the book's own example:*"
PAGE = """
```{code-cell}
x = !echo
%config Completer.use_jedi = False
```

```{code-cell}
:tags: [remove-cell]
import matplotlib.pyplot as plt
from myst_nb import glue

glue("level", 72.4, display=False)
glue("picture", plt.figure(), display=False)
plt.close()
```

It is {glue:text}`level:.1f`.

Or {glue}`level`.

{.as-given}
That is high.

Always true.

| Level |
|---|
| {glue:text}`level:.0f` |

```{glue:figure} picture
:name: fig-glued

Glued.
```

{.try}
Try [sliding]{.screen} it.

:::{admonition} Answer
:class: dropdown answer
Secret.
:::

```{exercise-start}
:label: ex-lean
```

Use {eq}`eq-line`, and {eq}`eq-line` again.

```{code-cell}
slope = ...
```

```{exercise-end}
```

```{solution} ex-lean
Secret.
```
"""


def test_the_text_of_a_notebook(book):
    book.append(PAGE)
    book.passes(BOOK_BASELINES="renew")
    one, two = book.notebook_text("one"), book.notebook_text("two")
    assert "See (1), Figure 1, the other page and Student [1908]." in one
    assert "The probable error of a mean" in one
    assert f"**Figure 1.** {MARK} A line." in one

    marked = re.findall(rf"{re.escape(MARK)}\s+(.*)", two)
    assert marked == [
        "It is 72.4.",
        "Or 72.4.",
        "That is high.",
        "| Level |",
        "Glued.",
    ]
    assert "x = !echo" in two and "Try sliding it." in two and "Secret" not in two
    assert two.count("y = ax\n\\tag{1}") == 1
    assert two.index("y = ax") < two.index("slope = ...")
    assert "Upload notebook" in book.built("chapters/one.html")


@pytest.mark.parametrize(
    "baseurl, variables, repo, site",
    [
        ("", {}, "owner/course", "https://owner.github.io/course"),
        ("https://a.org/b", {"GITHUB_REPOSITORY": "me/c"}, "me/c", "https://a.org/b"),
    ],
)
def test_buttons_and_links_follow_the_repository(book, baseurl, variables, repo, site):
    url = "https://github.com/owner/course.git"
    book.configure(repository={"url": url}, html={"baseurl": baseurl})
    book.passes(**variables)
    colab = f"colab.research.google.com/github/{repo}/blob/gh-pages/notebooks/one.ipynb"
    assert f'{colab}">Open in Colab' in book.built("chapters/one.html")
    assert f"[the other page]({site}/chapters/two.html)" in book.notebook_text("one")
