"""The sliders' machinery: on whatever explorers the site has, and on made-up ones."""

import gzip
import re

import pytest
import torch

import gaussian_bayes as gb
from gaussian_course import explorer
from tools.contents import pages

LABELS = re.compile("^(x|density)")
every_page = pytest.mark.parametrize(
    "page",
    [page for page, path in pages().items() if "Explorer(" in path.read_text("utf-8")],
)


def picture(figure):
    """What an explorer draws, and what it reads out."""
    drawn = figure.locator(".panels").inner_html()
    return drawn, *figure.locator("dd").all_inner_texts()


@every_page
def test_a_still_picture_without_javascript_and_sliders_by_keyboard(
    page, browser, site
):
    with browser.new_page(java_script_enabled=False) as tab:
        tab.goto(f"{site}{page}.html")
        still = [picture(figure) for figure in tab.locator(".explorer").all()]
        assert tab.locator(".explorer input:enabled").count() == 0
    with browser.new_page() as tab:
        tab.goto(f"{site}{page}.html")
        assert [picture(figure) for figure in tab.locator(".explorer").all()] == still
        assert tab.locator(".explorer input:disabled").count() == 0
        for figure in tab.locator(".explorer:visible").all():
            axes = figure.locator("text").all_text_contents()
            for slider in figure.locator("input").all():
                stops = slider.get_attribute("data-stops").split()
                slider.press("Home")
                first = picture(figure)
                moved = len(stops) == 1
                for stop in stops:
                    assert slider.get_attribute("aria-valuetext") == stop
                    moved = moved or picture(figure) != first
                    tab.keyboard.press("ArrowRight")
                assert moved
            assert figure.locator("text").all_text_contents() == axes
            assert len(gzip.compress(figure.inner_html().encode())) <= 60_000


def bells(centres=(1, 2, 3), widths=(10, 20)):
    """An explorer that reads out the values it was given."""
    return explorer.Explorer(
        lambda a, b: ([explorer.density(gb.Normal(a, b))], {"a": a, "b": b}),
        sliders={
            "a": explorer.Slider("a", centres, start=centres[-1]),
            "b": explorer.Slider("b", widths, start=widths[-1]),
        },
        panels=[explorer.Panel("x")],
        alt="A bell.",
    )._repr_html_()


def numbers(locator):
    return [float(text.replace("−", "-")) for text in locator.all_text_contents()]


@pytest.mark.parametrize(
    "centres, widths",
    [
        ((-1, 2, 3), (10, 20)),
        ((3e8, 3e8 + 1, 3e8 + 2), (1, 2)),
        ((1e-9, 2e-9, 3e-9), (1e-9, 2e-9)),
    ],
)
def test_every_stop_shows_its_own_frame_in_any_units(centres, widths, browser):
    with browser.new_page() as tab:
        tab.set_content(bells(centres, widths))
        first, second = tab.locator("input").all()
        seen = set()
        for i, a in enumerate(centres):
            for j, b in enumerate(widths):
                first.fill(str(i))
                second.fill(str(j))
                assert numbers(tab.locator("dd")) == [a, b]
                assert numbers(tab.locator("label b")) == [a, b]
                seen.add(tab.get_attribute("[data-curve]", "d"))
        assert len(seen) == len(centres) * len(widths)
        ticks = numbers(tab.locator("text:not(.left)").filter(has_not_text=LABELS))
        assert len(set(ticks)) == len(ticks) > 2


def test_a_slider_keeps_its_keys_and_moves_only_its_own_figure(browser):
    host = "<script>heard = []; onkeydown = (event) => heard.push(event.key)</script>"
    with browser.new_page() as tab:
        tab.set_content(host + bells() + bells())
        for key in ["Home", "ArrowRight", "Escape"]:
            tab.locator(".explorer").last.locator("input").first.press(key)
        assert numbers(tab.locator("dd")) == [3, 20, 2, 20]
        assert tab.evaluate("heard") == ["Escape"]


def test_sliders_work_by_touch(browser):
    phone = {"width": 375, "height": 700}
    with browser.new_page(viewport=phone, has_touch=True) as tab:
        tab.set_content(bells())
        tab.locator("input").first.tap(position={"x": 3, "y": 16})
        assert numbers(tab.locator("dd")) == [1, 20]


def test_a_curve_is_drawn_where_its_axes_say(browser):
    line = explorer.Curve([2, 4, torch.nan, 6, 8], [1, 2, 0, 2, 3], "prior", "<b>")
    figure = explorer.Explorer(
        lambda n: ([line], {"<i>": n}),
        sliders={"n": explorer.Slider('"<u>', [1, 2], start=1)},
        panels=[explorer.Panel("<s>", (2, 8), (1, 3))],
        alt='"<q>',
    )
    with browser.new_page() as tab:
        tab.set_content(figure._repr_html_())
        curve, axes = (
            tab.locator(path).first.evaluate(
                "path => path.getBoundingClientRect().toJSON()"
            )
            for path in ("[data-curve]", ".axis")
        )
        assert curve == pytest.approx(axes, abs=0.5)
        assert tab.locator("i, u, s, q, .key b").count() == 0
