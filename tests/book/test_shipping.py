"""How the work leaves the checkout: as a wheel, an sdist, or pages in another book."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile

import pytest
from tiny import Book, snippets

from tools.contents import pages
from tools.digest import digest
from tools.paths import ROOT

pytestmark = pytest.mark.xdist_group("student")


def run(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", **options)


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The wheel and the sdist, with the wheel unpacked into installed/."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "installed")
    return folder


def test_the_wheel_and_the_sdist(dist):
    script = """
import importlib.metadata, gaussian_bayes, gaussian_course as course
print(gaussian_bayes.__file__)
print(float(course.report([1, 2, 6]).mean_interval[1]))
print(*importlib.metadata.requires("gaussian-bayes"))
"""
    output = run(sys.executable, "-c", script, cwd=dist / "installed")
    assert str(dist) in output and "9.572" in output  # 3 + 4.303 × 1.528, by hand
    assert "torch" in output and "jupyter" not in output
    packages = [path.name for path in (ROOT / "src").glob("gaussian_*")]
    assert digest(dist / "installed", packages) == digest(ROOT / "src", packages)

    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        packed = {name.partition("/")[2] for name in sdist.getnames()}
    needed = {"Makefile", "_config.yml", "package-lock.json", "tools/install.sh"}
    assert any(name.startswith("tests/baselines/") for name in packed)
    assert packed >= needed | {str(path.relative_to(ROOT)) for path in pages().values()}
    assert not any(
        name.startswith(("_build", ".venv", "node_modules")) for name in packed
    )


def test_a_users_mypy_sees_the_types(dist, tmp_path):
    """In an environment of its own, where a package with no py.typed is ignored."""
    venv.create(tmp_path / "env")
    (packages,) = tmp_path.glob("env/lib/python*/site-packages")
    shutil.copytree(dist / "installed", packages, dirs_exist_ok=True)
    (tmp_path / "mine.py").write_text(
        """import gaussian_bayes as gb
from gaussian_course import fit_line, report
reveal_type(report([1, 2, 6]).mean)
reveal_type(fit_line([1, 2, 3], [2, 4, 7]).plain.x_at(5).interval)
reveal_type(gb.NIX.reference().update([1, 2]).predictive())
"""
    )
    options = ["--python-executable", "env/bin/python", "mine.py"]
    output = run(sys.executable, "-m", "mypy", *options, cwd=tmp_path)
    seen = re.findall(r'Revealed type is ".*?(\w+)\]?"', output)
    assert seen == ["float", "Interval", "StudentT"]


def test_the_chapter_drops_into_a_stock_book(
    dist, tmp_path, builders_python, students_python
):
    """By the steps of docs/make-it-yours.md, with none of tools/."""
    guide = "Put the chapter in a book of your own"
    (copy,) = re.findall(r"cp (.*) \S+", *snippets(guide, "sh"))
    config, toc = snippets(guide, "yaml")
    copied = [path for pattern in copy.split() for path in ROOT.glob(pattern)]
    if len(copied) < len(copy.split()) + 5:
        pytest.skip("This book no longer has the six sections.")
    book = Book(tmp_path / "course", builders_python)
    book.write("intro.md", "# Our course")
    book.write("_config.yml", config)
    book.write("_toc.yml", f"format: jb-book\nroot: intro\n{toc}")
    (book.root / "gaussian").mkdir()
    for path in copied:
        shutil.copy(path, book.root / "gaussian")

    host = Book(tmp_path, builders_python)  # the machine, with its Python 3 kernel
    argv = [*students_python, "-m", "ipykernel", "-f", "{connection_file}"]
    kernel = {"argv": argv, "display_name": "Python 3", "language": "python"}
    host.write("kernels/python3/kernel.json", json.dumps(kernel))
    host.write("jb.py", "from jupyter_book.cli.main import main\nmain()")
    paths = {"JUPYTER_PATH": str(tmp_path), "PYTHONPATH": str(dist / "installed")}
    status, log = host.run("jb", "build", "course", **paths)
    assert status == 0, log

    # The guide allows for references to the sections that were left behind.
    left = "".join(p.read_text("utf-8") for p in pages().values() if p not in copied)
    for warning in re.findall(r"(?:WARNING|ERROR): (.*)", log):
        label = re.search(r"(?:undefined label|not found): '?([\w/.-]+)", warning)
        assert label and label[1] in left, warning
    for source in copied:
        if source.suffix == ".md":
            text, html = (
                source.read_text("utf-8"),
                book.built(f"gaussian/{source.stem}.html"),
            )
            drawn = html.count('src="../_images/') + html.count('class="explorer"')
            assert drawn >= text.count("    name: fig-")
            assert ('type="range"' in html) == ("Explorer(" in text)
            assert html.count('class="pasted-text"') == text.count("{glue:text}")
