"""What a reader downloads, and how much the page jumps while it loads."""

import gzip
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, Response, Route

from tools.contents import pages
from tools.paths import SITE
from tools.site.browser import chromium, serve

SHIFT = """() => new Promise(done => {
    let total = 0;
    new PerformanceObserver(list => list.getEntries().forEach(e => total += e.value))
        .observe({type: "layout-shift", buffered: true});
    setTimeout(() => done(total), 300);
})"""
SLOW = {"latency": 60, "downloadThroughput": 1.25e6, "uploadThroughput": 1e6}
SEARCH = ["minisearch", "passages", "ranking", "search"]


def kilobytes(data: bytes) -> float:
    return len(gzip.compress(data, 6)) / 1000


def visit(tab: Page, address: str) -> tuple[dict[str, float], float]:
    """The gzipped KB of each file that a cold visit fetches, and the layout shift."""
    responses: list[Response] = []
    tab.on("response", lambda response: responses.append(response))
    network = tab.context.new_cdp_session(tab)
    network.send("Network.emulateNetworkConditions", {"offline": False, **SLOW})
    tab.goto(address)
    tab.wait_for_timeout(1000)  # for fonts and anything else that comes late
    shift = tab.evaluate(SHIFT)
    tab.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    tab.wait_for_timeout(300)  # for what only the folds need
    return {r.url: kilobytes(r.body()) for r in responses}, shift


def stock_page(browser: Browser) -> float:
    """A one-equation stock book, with npm's MathJax standing in for the CDN's."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        (root / "_toc.yml").write_text("format: jb-book\nroot: index\n", "utf-8")
        (root / "_config.yml").write_text("only_build_toc_files: true\n", "utf-8")
        (root / "index.md").write_text("# Stock\n\n$$ e^{-x^2/2} $$\n", "utf-8")
        builder = str(Path(sys.executable).parent / "jupyter-book")
        for command in ([builder, "build", name], ["npm", "install", "mathjax@3.2.2"]):
            subprocess.run(command, cwd=root, check=True, capture_output=True)

        def from_npm(route: Route) -> None:
            file = route.request.url.partition("mathjax@3/")[2]
            route.fulfill(path=root / "node_modules/mathjax" / file)

        with serve(root / "_build/html") as site, browser.new_page() as tab:
            tab.route("**/mathjax@3/**", from_npm)
            return sum(visit(tab, site)[0].values())


def main() -> None:
    everything: dict[str, float] = {}
    with serve() as site, chromium() as browser:
        print("| page | KB | layout shift at 1280 px | at 375 px |")
        for page in pages():
            shifts: list[str] = []
            for width in (375, 1280):
                with browser.new_page(viewport={"width": width, "height": 800}) as tab:
                    sizes, shift = visit(tab, f"{site}{page}.html")
                everything |= sizes
                shifts.insert(0, f"{shift:.3f}")
            print(f"| {page} | {sum(sizes.values()):.0f} | {' | '.join(shifts)} |")
        foreign = [url for url in everything if not url.startswith(site)]
        print(f"\nEvery page, each file once: {sum(everything.values()):.0f} KB")
        search = [(SITE / f"_static/{name}.js").read_bytes() for name in SEARCH]
        print(f"Search, when first opened: {sum(map(kilobytes, search)):.0f} KB")
        print(f"Third-party requests: {len(foreign)}")
        print(f"Stock Jupyter Book, one small page: {stock_page(browser):.0f} KB")
