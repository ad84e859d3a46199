"""A font cut down to what one file uses."""

import unicodedata
from functools import lru_cache

import uharfbuzz as hb

from .font import WEIGHT_AXIS, Font

# Colours, mathematics, names of styles and vertical text.
UNUSED_TABLES = ("COLR", "CPAL", "SVG ", "MATH", "STAT", "BASE", "vhea", "vmtx", "VORG")
# Browsers narrow Japanese punctuation with these, unasked.
UNWANTED_FEATURES = {"halt": False, "chws": False}
# Other kinds of space are made from the plain one, and several Khmer vowels from this one.
BORROWED = " \u17c1"
KEPT_NAMES = (hb.OTNameIdPredefined.COPYRIGHT, hb.OTNameIdPredefined.FONT_FAMILY)


@lru_cache(maxsize=32)
def subset(font: Font, characters: frozenset[str]) -> bytes:
    """A font file that sets any text of these characters as we do, at one weight, unhinted."""
    wanted = hb.SubsetInput()
    text = "".join(characters)
    parts = unicodedata.normalize("NFKD", text)  # a letter may be put together from these
    for character in text + parts + BORROWED:
        wanted.unicode_set.add(ord(character))
    for feature, used in (UNWANTED_FEATURES | font.features).items():
        if used:
            wanted.layout_feature_tag_set.add(_tag(feature))
        else:
            wanted.layout_feature_tag_set.discard(_tag(feature))
    wanted.name_id_set.clear()
    for name in KEPT_NAMES:
        wanted.name_id_set.add(name)
    for table in UNUSED_TABLES:
        wanted.drop_table_tag_set.add(_tag(table))
    wanted.flags |= hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
    if font.tables.has_var_data:
        wanted.flags |= hb.SubsetFlags.DOWNGRADE_CFF2
        wanted.pin_all_axes_to_default(font.tables)
    if font.variable:
        wanted.pin_axis_location(font.tables, WEIGHT_AXIS, font.weight)
    return bytes(hb.subset(font.tables, wanted).blob.data)


def _tag(name: str) -> int:
    """The four letters that name a table or a feature, as the number that HarfBuzz takes."""
    return int.from_bytes(name.encode())
