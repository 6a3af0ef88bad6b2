"""What may be published, to a remote on disk; and the draft, which never is."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request

import pytest
from bs4 import BeautifulSoup
from websockets.sync.client import connect

from tools.site import seal

pytestmark = pytest.mark.xdist_group("tiny book")


@pytest.fixture
def checkout(book, tmp_path, monkeypatch):
    """The book as a repository, with its site as `make pdf` leaves it."""
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.org")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.chdir(book.root)
    (book.root / ".gitignore").write_text("_build/\n__pycache__/\n*.ipynb\n", "utf-8")
    git("init", "--bare", tmp_path)
    git("init")
    git("remote", "add", "origin", tmp_path)
    git("add", ".")
    git("commit", "-m", "source")
    seal.close(book.root / "_build/html")
    return book


def git(*arguments):
    return subprocess.check_output(["git", *arguments], encoding="utf-8")


def publish():
    command = ["sh", "tools/site/publish.sh", "_build/html", "origin"]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_publishing_replaces_all_but_the_custom_domain(checkout, tmp_path_factory):
    assert publish().returncode == 0
    clone = tmp_path_factory.mktemp("clone")
    git("clone", "-b", "gh-pages", git("remote", "get-url", "origin").strip(), clone)
    site = {path.relative_to(clone) for path in clone.glob("[!.]*/**/*")}
    (clone / "CNAME").write_text("course.example.org", "utf-8")
    (clone / "old.html").touch()
    git("-C", clone, "add", ".")
    git("-C", clone, "commit", "-m", "Create CNAME")
    git("-C", clone, "push")

    assert publish().returncode == 0
    git("-C", clone, "fetch")
    git("-C", clone, "reset", "--hard", "origin/gh-pages")
    assert (clone / "CNAME").read_text("utf-8") == "course.example.org"
    assert not (clone / "old.html").exists()
    assert (clone / ".nojekyll").exists() and (clone / "notebooks/one.ipynb").exists()
    assert {path.relative_to(clone) for path in clone.glob("[!.]*/**/*")} == site
    assert git("status", "--porcelain") == ""


def fail_and_undo(book):
    book.edit("src/model.py", "2.0", "3.0")
    book.fails()
    book.edit("src/model.py", "3.0", "2.0")


@pytest.mark.parametrize(
    "spoil, reason",
    [
        (lambda book: book.append("More."), "the sources have changed"),
        (lambda book: os.remove("_build/html/index.html"), "files have been changed"),
        (lambda book: book.passes(), "lacks its slides and PDF"),
        (fail_and_undo, "not from a passing build"),
    ],
    ids=["edited", "incomplete", "no handouts", "failed"],
)
def test_only_a_whole_passing_site_is_published(checkout, spoil, reason):
    spoil(checkout)
    done = publish()
    assert done.returncode != 0 and reason in done.stderr
    assert git("ls-remote", "origin") == ""


@pytest.fixture
def draft(book):
    """`make serve`, as a function that saves a file, and one that fetches a page."""
    book.write("slides/talk.md", "# Talk\n\n## First\n\nOld words.\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(page):
        html = direct.open(f"http://127.0.0.1:{port}/{page}.html").read()
        assert b"websocket-reload" in html
        return BeautifulSoup(html, "html.parser")

    def save(name, old, new):
        with connect(f"ws://127.0.0.1:{port}/websocket-reload", proxy=None) as browser:
            book.edit(name, old, new)
            assert browser.recv(timeout=300) == "refresh"

    command = [sys.executable, "-m", "tools.site.serve", str(port)]
    env = os.environ | {"BOOK_DRAFT": "1"}
    with subprocess.Popen(command, cwd=book.root, env=env) as server:
        try:
            while True:
                assert server.poll() is None
                try:
                    fetch("index")
                    break
                except OSError:
                    time.sleep(0.1)
            yield save, fetch
        finally:
            server.send_signal(signal.SIGINT)


def test_the_draft_follows_edits_shows_their_faults_and_leaves_the_site(book, draft):
    save, fetch = draft
    assert not fetch("chapters/one").select("#faults")

    save("chapters/one.md", "See ", r"New words, $\alhpa <b>$. See ")
    front = fetch("chapters/one")
    assert "New words" in front.article.text and r"\alhpa" in front.article.text
    line = book.line_of("chapters/one.md", "alhpa")
    assert (
        f"chapters/one.md:{line}: WARNING: bad TeX" in front.select("#faults")[0].text
    )
    assert not front.select("#faults b")
    assert front.select("#handouts a[href='../slides/index.html']")

    save("slides/talk.md", "Old words.", "New words: {quote}`nothing`.")
    deck = fetch("slides/talk")
    assert "New words: the book has no 'nothing'" in deck.main.text
    assert "slides/talk.md:5" in deck.select("#faults")[0].text
    assert "New words" not in book.built("chapters/one.html")
