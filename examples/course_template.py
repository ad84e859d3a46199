"""Write output/course.pptx, a small dark template with a band and a footer, to try --template."""

from pathlib import Path

import pptx
from pptx.dml.color import RGBColor
from pptx.util import Inches

deck = pptx.Presentation()
master = deck.slide_master

# Widen the slides to 16:9.
deck.slide_width = deck.slide_width * 4 // 3
for page in (master, *master.slide_layouts):
    for place in page.element.xpath(".//p:spPr/a:xfrm"):
        place.x, place.cx = place.x * 4 // 3, place.cx * 4 // 3

# Light text on maroon, and the title in a darker band.
master.element.find("{*}clrMap").attrib.update({"bg1": "dk1", "tx1": "lt1"})
master.background.fill.solid()
master.background.fill.fore_color.rgb = RGBColor.from_string("4A1226")
title, body, *_ = master.placeholders
title.left, title.top, title.width, title.height = 0, 0, deck.slide_width, Inches(1.1)
title.fill.solid()
title.fill.fore_color.rgb = RGBColor.from_string("2A0814")
body.top, body.height = Inches(1.2), Inches(5.7)

_, _, _, footer, _ = master.slide_layouts.get_by_name("Title and Content").placeholders
footer.text = "Algorithms 1 · Recursion"

Path("output").mkdir(exist_ok=True)
deck.save("output/course.pptx")
