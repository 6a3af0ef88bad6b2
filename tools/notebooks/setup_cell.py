"""Write the cell that lets a notebook run alone, by carrying the code and data."""

import base64
import io
import zipfile

from tools.notebooks.answers import holds_answers, keep_only

CELL = """\
# @title Set-up: run this cell first
# It carries the chapter's own code, data and licence, so there is nothing to install.
# They are unzipped into a new temporary folder, and none of your files is touched.
def unpack(archive):
    import atexit, base64, io, shutil, sys, tempfile, zipfile

    folder = tempfile.mkdtemp(prefix="gaussian-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    zipfile.ZipFile(io.BytesIO(base64.b64decode(archive))).extractall(folder)
    sys.path.insert(0, folder)


unpack("{}")"""


def zipped(files: dict[str, bytes], onto: bytes = b"") -> bytes:
    """An archive of these files, and of those in an earlier one."""
    archive = io.BytesIO(onto)
    with zipfile.ZipFile(archive, "a") as opened:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so that builds are identical.
            opened.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


class SetUp:
    """The files that all notebooks share are zipped once, and answers for each."""

    def __init__(self, files: dict[str, bytes]):
        self.answers = {n: text for n, text in files.items() if holds_answers(n, text)}
        self.shared = zipped({n: files[n] for n in files if n not in self.answers})

    def cell(self, asked: set[str]) -> str:
        archive = zipped(keep_only(asked, self.answers), onto=self.shared)
        return CELL.format(base64.b64encode(archive).decode())
