"""How the work leaves the checkout: as a wheel or an sdist."""

import subprocess
import sys
import tarfile
import zipfile

from tools.contents import pages
from tools.digest import digest
from tools.paths import ROOT


def run(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", **options)


def test_the_wheel_and_the_sdist(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    script = """
import importlib.metadata, gaussian_bayes, gaussian_course as course
print(gaussian_bayes.__file__)
print(float(course.report([1, 2, 6]).mean_interval[1]))
print(*importlib.metadata.requires("gaussian-bayes"))
"""
    output = run(sys.executable, "-c", script, cwd=tmp_path / "installed")
    assert str(tmp_path) in output and "9.572" in output  # 3 + 4.303 × 1.528, by hand
    assert "torch" in output and "jupyter" not in output
    packages = [path.name for path in (ROOT / "src").glob("gaussian_*")]
    assert digest(tmp_path / "installed", packages) == digest(ROOT / "src", packages)

    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        packed = {name.partition("/")[2] for name in sdist.getnames()}
    needed = {"Makefile", "_config.yml", "package-lock.json", "tools/install.sh"}
    assert any(name.startswith("tests/baselines/") for name in packed)
    assert packed >= needed | {str(path.relative_to(ROOT)) for path in pages().values()}
    assert not any(
        name.startswith(("_build", ".venv", "node_modules")) for name in packed
    )
