"""The fonts that are embedded in SVG and HTML, in a real browser."""

from html import escape

import pages
import pytest
from pages import BOLD, MONO, REGULAR
from web import browser  # noqa: F401

from hanoi_render.text import Face
from hanoi_render.text.shaping import measure
from hanoi_render.writers.svg.markup import embedded

SIZE = 37
TEXTS = [
    "Tower AV office first -> 11 / 1\u202f023",
    "ハノイの塔「再帰」。（直骨） Step 3",
    "שלום abc (def) 12",
    "مرحبا لا بِسْمِ",
    "a\u200db q\u0301 Привет → 😀",
]


def test_a_browser_sets_text_as_wide_as_we_measure_it(browser):  # noqa: F811
    kerning = "feature kern { pos u0031 u0031 -200; pos u0041 u0056 -200; } kern;"
    kerned = Face(font=pages.bar_font("kerned.otf", "1AV", postscript=True, features=kerning))
    variable = Face(bold=True, font=pages.bar_font("variable.ttf", "1AV", variable=True))
    thai = Face(font=pages.bar_font("thai.ttf", "\u0e19\u0e33\u0e32\u0e4d"))
    faces = [REGULAR, BOLD, MONO, Face(font="DejaVu Sans"), kerned, variable]
    texts = {face: set(TEXTS) for face in faces}
    texts[thai] = {"\u0e19\u0e33"}  # the vowel is drawn as the font's two other characters
    rules, declarations = embedded(texts)
    lines = [(words, face) for face in texts for words in texts[face]]
    elements = [
        f'<text font-size="{SIZE}" style="{declarations[face]}">{escape(words)}</text>'
        for words, face in lines
    ]
    page = browser.new_page()
    page.set_content(f"<style>{rules}</style><svg>{''.join(elements)}</svg>")
    page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")
    widths = page.locator("text").evaluate_all("all => all.map(t => t.getComputedTextLength())")
    assert widths == pytest.approx([SIZE * measure(*line) for line in lines], abs=0.2)


def test_only_the_letters_in_use_are_embedded():
    rules, _ = embedded({REGULAR: {"Step 1", "塔"}})
    assert rules.count("@font-face") == 2
    assert len(rules) < 8_000


def test_single_characters_serve_as_well_as_their_words():
    assert embedded({BOLD: set("Tower 塔")}) == embedded({BOLD: {"Tower", " 塔"}})
