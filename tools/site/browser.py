"""Serve the built site and open it in Chromium, for the PDF, tests and benchmarks."""

import functools
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tools.paths import SITE

MAC_CHROME = "Google Chrome.app/Contents/MacOS/Google Chrome"
NAMES = [  # stable Chrome first, since a Chromium may be any snapshot
    "google-chrome-stable",
    "google-chrome",
    *(f"{home}/Applications/{MAC_CHROME}" for home in ("", Path.home())),
    "chromium",
    "chromium-browser",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
]
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
FEATURES_OFF = [
    # Each new window would load two hidden pages, at a second of processor time.
    "WebUIOmniboxAimPopup", "WebUIOmniboxPopup",
    # This list takes the place of Playwright's, which keeps it still and offline.
    "AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades",
    "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints",
    "PaintHolding",
]  # fmt: skip
POLL = 0.02  # seconds for which the server may delay its shutdown
NO_BROWSER = "Found no Chrome or Chromium. On Debian: `apt-get install chromium`."


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serve(site: Path = SITE) -> Iterator[str]:
    """The site's address, which is under a sub-path, as it is on GitHub Pages."""
    handler = functools.partial(QuietHandler, directory=str(site.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[POLL], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    if not CHROMIUM:
        raise SystemExit(NO_BROWSER)
    disable = f"--disable-features={','.join(FEATURES_OFF)}"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[disable])
