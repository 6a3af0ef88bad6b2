"""The first `make`, with stand-ins for Pythons and indexes; and the pins."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tools.paths import ROOT
from tools.site.browser import serve

CPU_INDEX = "https://download.pytorch.org/whl/cpu"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def torch_wheel(folder, version):
    folder.mkdir(parents=True)
    with zipfile.ZipFile(folder / f"torch-{version}-py3-none-any.whl", "w") as wheel:
        for name, text in {
            "METADATA": f"Metadata-Version: 2.1\nName: torch\nVersion: {version}\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "RECORD": "",
        }.items():
            wheel.writestr(f"torch-{version}.dist-info/{name}", text)


def fake_python(path, version):
    """This Python, claiming to be of another version."""
    claim = f"import sys; sys.version_info = {version}"
    path.write_text(f'#!/bin/sh\nexec {sys.executable} -c "{claim}\n$2"\n', "utf-8")
    path.chmod(0o755)


@pytest.fixture
def install(tmp_path):
    """Runs the installer with an unconfigured pip, and no Python but those in bin/.

    The indexes are all on loopback, whose address takes the place of {} in a variable.
    """
    (tmp_path / "bin").mkdir()
    for name in ("grep", "rm", "uname"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    (tmp_path / "pins.txt").write_text("torch==1.0\n", "utf-8")
    base = {
        "PATH": str(tmp_path / "bin"),
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_NO_CACHE_DIR": "1",
    }
    torch_wheel(tmp_path / "index/cpu/torch", "1.0+cpu")
    with serve(tmp_path / "index") as index:
        script = (ROOT / "tools/install.sh").read_text("utf-8")
        assert CPU_INDEX in script
        script = script.replace(CPU_INDEX, f"{index}cpu")
        (tmp_path / "install.sh").write_text(script, "utf-8")

        def installer(**variables):
            env = base | {name: text.format(index) for name, text in variables.items()}
            command = ["/bin/sh", "install.sh", "venv", "pins.txt"]
            return run(*command, cwd=tmp_path, env=env)

        yield installer


@pytest.mark.parametrize("version", [(3, 10), (3, 14, 1), (3, 15)])
def test_an_unsupported_python_is_refused(install, tmp_path, version):
    fake_python(tmp_path / "bin/python3", version)
    done = install()
    assert done.returncode and "Python 3.11, 3.12, 3.13 or 3.14 is" in done.stderr
    assert not (tmp_path / "venv").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere torch has no CUDA")
def test_a_supported_python_is_found_and_torch_is_the_cpu_build(install, tmp_path):
    fake_python(tmp_path / "bin/python3", (3, 15))
    (tmp_path / "bin/python3.12").symlink_to(os.path.realpath(sys.executable))
    (tmp_path / "venv/bin").mkdir(parents=True)  # as another Python left it
    fake_python(tmp_path / "venv/bin/python", (3, 10))
    (tmp_path / "venv/bin/pip").touch(0o755)
    torch_wheel(tmp_path / "index/own/torch", "2.0")
    torch_wheel(tmp_path / "index/own/links", "3.0")
    torch_wheel(tmp_path / "index/mirror/torch", "4.0+cpu")
    links = {"PIP_FIND_LINKS": "{}own/links/", "PIP_NO_INDEX": "1"}

    for pin, setting in {  # each version is in one place only
        "1.0+cpu": {},
        "2.0": {"PIP_INDEX_URL": "{}own"},
        "3.0": links,
        "4.0+cpu": {"TORCH_INDEX": "{}mirror", "PIP_INDEX_URL": "{}own", **links},
    }.items():
        (tmp_path / "pins.txt").write_text(f"torch=={pin[:3]}\n", "utf-8")
        done = install(**setting)
        assert done.returncode == 0, done.stderr
        assert f"Successfully installed torch-{pin}" in done.stdout


def test_make_says_when_node_is_missing(tmp_path):
    (tmp_path / "package-lock.json").touch()
    make = shutil.which("make")
    done = run(make, "-f", ROOT / "Makefile", cwd=tmp_path, env={"PATH": ""})
    assert done.returncode and "Node.js (with npm) is needed" in done.stdout


def test_whatever_a_pinned_package_needs_is_pinned():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pins = [Requirement(text) for line in lines if (text := line.partition("#")[0])]
    needed = {
        canonicalize_name(need.name)
        for pin in pins
        if not pin.marker or pin.marker.evaluate()
        for need in map(Requirement, metadata.requires(pin.name) or [])
        if not need.marker or need.marker.evaluate({"extra": ""})
    }
    unpinned = needed - {canonicalize_name(pin.name) for pin in pins}
    assert {
        n for n in unpinned if not n.startswith(("cuda", "nvidia", "triton"))
    } == set()


def test_the_installer_accepts_no_python_that_a_pin_excludes(install, tmp_path):
    excluded = {
        clause.version
        for package in metadata.distributions()
        for clause in SpecifierSet(package.metadata.get("Requires-Python", ""))
        if clause.operator == "!=" and re.fullmatch(r"3\.1[1-4]\.\d+", clause.version)
    }
    for version in excluded:
        fake_python(tmp_path / "bin/python3", tuple(map(int, version.split("."))))
        assert version in install().stderr


def test_colab_versions_come_from_its_pip_freeze(tmp_path):
    freeze, pins = tmp_path / "pip-freeze.txt", tmp_path / "pins.txt"
    freeze.write_text(
        "# Generated\npandas-gbq==0.30.0\ngeopandas==1.2.0\npandas==3.0.1\n"
        "Charset_Normalizer==4.0.post1\nnumpy==2.9.0+local\ntorchao==0.10.0\n"
        "torch @ https://example.org/cpu/torch-2.12.0%2Bcpu-cp313-cp313-linux.whl\n",
        "utf-8",
    )
    pins.write_text("torch==1\npandas==1\ncharset-normalizer==1\nnumpy==1\n", "utf-8")
    command = [sys.executable, ROOT / "tools/colab_versions.py", freeze, pins]
    assert run(*command).returncode == 0
    assert pins.read_text("utf-8").split() == [
        "torch==2.12.0",
        "pandas==3.0.1",
        "charset-normalizer==4.0.post1",
        "numpy==2.9.0",
    ]
    pins.write_text("xlrd==2.0.2\n", "utf-8")
    assert "Colab no longer lists a version of xlrd" in run(*command).stderr
