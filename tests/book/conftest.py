"""The built site in a browser, a student's Python, and the tiny book of tiny.py."""

import os
import shutil

import forks
import pytest
import student
import tiny

from tools.paths import SITE
from tools.settings import settings
from tools.site.browser import CHROMIUM, NO_BROWSER, chromium, serve


@pytest.fixture(scope="session")
def built():
    assert (SITE / "index.html").exists(), "Build the site first: run `make`."
    return SITE


@pytest.fixture(scope="session")
def light_theme():
    if settings()["sphinx"]["config"].get("html_theme") != "book":
        pytest.skip("This book has chosen another theme.")


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="module")
def site(built):
    with serve() as address:
        yield address


@pytest.fixture(scope="session")
def students_python():
    """A command that runs a module with a student's libraries already imported."""
    backend = "module://matplotlib_inline.backend_inline"  # as a kernel would choose
    with forks.server(student.LIBRARIES, student.PYTHON, MPLBACKEND=backend) as command:
        yield command


@pytest.fixture(scope="session")
def builders_python():
    """The same, with the libraries of the build."""
    with forks.server(tiny.LIBRARIES) as command:
        yield command


@pytest.fixture(scope="session")
def pristine(tmp_path_factory, builders_python):
    book = tiny.Book(tmp_path_factory.mktemp("tiny") / "book", builders_python)
    book.create()
    book.passes(BOOK_BASELINES="renew")
    book.passes()  # against the baselines as they now are
    return book


@pytest.fixture
def book(pristine):
    """The built book, put back as it was after each test."""
    spare = pristine.copy(pristine.root.with_name("spare"))
    yield pristine
    shutil.rmtree(pristine.root)
    spare.root.rename(pristine.root)
