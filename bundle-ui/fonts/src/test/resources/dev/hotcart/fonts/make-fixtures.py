#!/usr/bin/env python3
"""Writes the fonts beside this script. It needs fontTools. Their em is 8 pixels of 128 units, and each glyph is blocks."""
import os

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

PIXEL = 128
# Rows from the top of a capital, four above the base line. A slash is five eighths of a pixel wide.
GLYPHS = {
    " ": "..",
    "H": "#.# ### #.# #.#",
    "I": "### .#. .#. ###",
    "/": "/ / / /",
    "ł": "#. ## #. #.",
    "ц": "... #.# #.# ### ..#",
    "日": "#### #..# #### ####",
    "𠮷": "##### ..#.. ..#.. #####",
}
NAMES = {character: "u%04X" % ord(character) for character in GLYPHS}


def draw(pen, rows):
    for y, row in enumerate(rows.split()):
        for x, sign in enumerate(row):
            if sign != ".":
                left, top, width = x * PIXEL, (4 - y) * PIXEL, PIXEL if sign == "#" else PIXEL * 5 // 8
                pen.moveTo((left, top))
                for corner in (left + width, top), (left + width, top - PIXEL), (left, top - PIXEL):
                    pen.lineTo(corner)
                pen.closePath()
    return pen


def write(file, is_ttf):
    shapes = {".notdef": ".", **{NAMES[character]: rows for character, rows in GLYPHS.items()}}
    advances = {name: (len(rows.split()[0]) + 1) * PIXEL for name, rows in shapes.items()}
    font = FontBuilder(8 * PIXEL, isTTF=is_ttf)
    font.updateHead(created=0x80000000, modified=0x80000000)
    font.setupGlyphOrder(list(shapes))
    font.setupCharacterMap({ord(character): name for character, name in NAMES.items()})
    if is_ttf:
        font.setupGlyf({name: draw(TTGlyphPen(None), rows).glyph() for name, rows in shapes.items()})
    else:
        font.setupCFF("Blocks", {}, {
            name: draw(T2CharStringPen(advances[name], None), rows).getCharString() for name, rows in shapes.items()}, {})
    font.setupHorizontalMetrics({name: (advance, 0) for name, advance in advances.items()})
    font.setupHorizontalHeader(ascent=6 * PIXEL, descent=-2 * PIXEL, lineGap=PIXEL)
    pairs = KernTable_format_0()
    pairs.version, pairs.coverage, pairs.kernTable = 0, 1, {(NAMES["I"], NAMES["H"]): 2 * PIXEL}
    kern = font.font["kern"] = newTable("kern")
    kern.version, kern.kernTables = 0, [pairs]
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    font.setupPost()
    font.save(file)


os.chdir(os.path.dirname(os.path.abspath(__file__)))
write("blocks.ttf", True)
write("blocks.otf", False)
