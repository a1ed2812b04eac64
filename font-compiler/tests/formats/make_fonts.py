#!/usr/bin/env python3
"""Writes the example fonts in docs/fonts and the OpenType fixtures, from the sheets in assets.

Needs Pillow, fontTools, Brotli and X11's bdftopcf. The results are committed, so the tests need none.
"""
import base64
import gzip
import io
import math
import struct
import subprocess
from pathlib import Path

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.otTables import PaintFormat
from fontTools.ttLib.tables.sbixGlyph import Glyph as SbixGlyph
from fontTools.ttLib.tables.sbixStrike import Strike
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

ROOT = Path(__file__).resolve().parents[3]
DOCS = ROOT / "docs/fonts"
FIXTURES = Path(__file__).resolve().parent / "fonts"
SHEET = Image.open(ROOT / "assets/proportional.png").convert("RGBA")
HEIGHT, ASCENT = 12, 10
DIGITS = "0123456789"
ASCII = "".join(map(chr, range(32, 127)))


def picture(char):
    """A glyph of the proportional font, as wide as its advance."""
    row, column = divmod(ord(char) - 32, 16)
    cell = SHEET.crop((column * 10, row * HEIGHT, column * 10 + 10, (row + 1) * HEIGHT))
    ink = cell.getchannel("A").getbbox()
    return cell.crop((0, 0, ink[2] + 1 if ink else 3, HEIGHT))


def bits(image, width):
    """Rows of one bit a pixel, padded to whole bytes."""
    return image.getchannel("A").crop((0, 0, width, image.height)).convert("1").tobytes()


def write_sheets():
    def row_of_digits(step, margin, colour):
        sheet = Image.new("RGBA", (step * 10 + margin, HEIGHT + 2 * margin), colour)
        for index, digit in enumerate(DIGITS):
            sheet.paste(picture(digit), (margin + index * step, margin))
        return sheet

    row_of_digits(5, 0, 0).save(DOCS / "score_0.png", optimize=True)
    row_of_digits(6, 1, "#ffff00").save(DOCS / "framed.png", optimize=True)
    keyed = Image.new("RGBA", (40, 2 * HEIGHT), "#ff00ff")
    for index, digit in enumerate(DIGITS):
        glyph = picture(digit)
        keyed.paste(glyph, (index // 2 * 8 + 2, index % 2 * HEIGHT), glyph)
    keyed.convert("RGB").save(DOCS / "keyed.png", optimize=True)


def write_bitmap_fonts():
    fnt = ['info face="Score" size=12 unicode=1', "common lineHeight=12 base=10 pages=1"]
    fnt += ['page id=0 file="score_0.png"', "chars count=10"]
    bdf = ["STARTFONT 2.1", "FONT score", "SIZE 12 72 72", "FONTBOUNDINGBOX 5 12 0 -2"]
    bdf += ["STARTPROPERTIES 4", "FONT_ASCENT 10", "FONT_DESCENT 2"]
    bdf += ['CHARSET_REGISTRY "ISO10646"', 'CHARSET_ENCODING "1"', "ENDPROPERTIES", "CHARS 10"]
    psf = struct.pack("<8I", 0x864AB572, 0, 32, 1, 10, HEIGHT, HEIGHT, 5)
    hex_lines = []
    for index, digit in enumerate(DIGITS):
        rows = bits(picture(digit), 5)
        fnt.append(
            f"char id={ord(digit)} x={index * 5} y=0 width=5 height=12 xoffset=0 yoffset=0 xadvance=5 page=0"
        )
        bdf += [f"STARTCHAR {digit}", f"ENCODING {ord(digit)}", "SWIDTH 417 0", "DWIDTH 5 0"]
        bdf += ["BBX 5 7 0 0", "BITMAP", *(f"{row:02X}" for row in rows[3:ASCENT]), "ENDCHAR"]
        psf += rows
        hex_lines.append(f"{ord(digit):04X}:{rows.hex().upper()}")
    fnt += ["kernings count=1", "kerning first=55 second=52 amount=-1"]
    for name, lines in ("fnt", fnt), ("bdf", [*bdf, "ENDFONT"]), ("hex", hex_lines):
        (DOCS / f"score.{name}").write_text("\n".join(lines) + "\n")
    (DOCS / "score.psf").write_bytes(psf + b"".join(digit.encode() + b"\xff" for digit in DIGITS))
    pcf = subprocess.run(["bdftopcf", DOCS / "score.bdf"], check=True, capture_output=True).stdout
    (DOCS / "score.pcf.gz").write_bytes(gzip.compress(pcf, mtime=0))


def write_game_fonts():
    """The digits again, for FontBuilder, Playdate and Adafruit GFX."""
    page = (DOCS / "score_0.png").read_bytes()
    (DOCS / "score.png").write_bytes(page)
    xml = ['<?xml version="1.0" encoding="utf-8"?>', '<Font size="12" family="Score" height="12">']
    data = base64.b64encode(page).decode()
    playdate = [f"datalen={len(data)}", f"data={data}", "width=5", "height=12", "", "tracking=1", ""]
    bitmap, records = [], []
    for index, digit in enumerate(DIGITS):
        char = f' <Char width="5" offset="0 3" rect="{index * 5} 3 4 7" code="{digit}"'
        xml += [char + ">", '  <Kerning id="4" advance="-1"/>', " </Char>"] if digit == "7" else [char + "/>"]
        playdate.append(f"{digit}\t4")
        ink = picture(digit).getchannel("A").crop((0, 3, 4, ASCENT)).tobytes()
        packed = int("".join("1" if alpha else "0" for alpha in ink) + "0000", 2).to_bytes(4, "big")
        bitmap.append("    " + " ".join(f"0x{byte:02X}," for byte in packed))
        records.append(f"    {{{index * 4}, 4, 7, 5, 0, -6}}, // '{digit}'")
    header = ["const uint8_t ScoreBitmaps[] PROGMEM = {", *bitmap, "};", ""]
    header += ["const GFXglyph ScoreGlyphs[] PROGMEM = {", *records, "};", ""]
    header += ["const GFXfont Score PROGMEM = {(uint8_t *)ScoreBitmaps, (GFXglyph *)ScoreGlyphs, 0x30, 0x39, 12};"]
    files = {"score.xml": [*xml, "</Font>"], "playdate.fnt": [*playdate, "", "74\t-1"], "score.h": header}
    for name, lines in files.items():
        (DOCS / name).write_text("\n".join(lines) + "\n")


def write_windows_font():
    """A 16-bit library with the digits at their size and doubled."""
    fonts = []
    for scale in 1, 2:
        width, height = 5 * scale, HEIGHT * scale
        stride, table, glyphs = (width + 7) // 8, b"", b""
        for char in DIGITS + "0":  # The table has one more entry than there are codes.
            rows = bits(picture(char).resize((width, height), Image.NEAREST), width)
            table += struct.pack("<HH", width, 118 + 4 * 11 + len(glyphs))
            glyphs += b"".join(rows[column::stride] for column in range(stride))
        face = 118 + len(table) + len(glyphs)
        header = struct.pack("<HI60x5H7xHB", 0x200, face + 6, 0, 9 * scale, 96, 96, ASCENT * scale, 400, 0)
        header += struct.pack("<HHBHH4BH4Ix", width, height, 0, width, width, 48, 57, 0, 0, 0, 0, face, 0, 162)
        font = header + table + glyphs + b"Score\0"
        fonts.append(font + bytes(-len(font) % 16))
    resources, offset = struct.pack("<HHH4x", 4, 0x8008, len(fonts)), 192
    for number, font in enumerate(fonts, 1):
        resources += struct.pack("<4H4x", offset >> 4, len(font) >> 4, 0x1C30, 0x8000 | number)
        offset += len(font)
    stub = struct.pack("<2s58xI2s34xHH24x", b"MZ", 64, b"NE", 64, 64 + len(resources) + 2)
    (DOCS / "score.fon").write_bytes((stub + resources).ljust(192, b"\0") + b"".join(fonts))


def name_of(char):
    return char if char.isascii() and char.isalpha() else f"uni{ord(char):04X}"


def builder(chars, advances, is_ttf=True):
    """A font of 1,000 units, which do not divide evenly into 12 pixels."""
    font = FontBuilder(1000, isTTF=is_ttf)
    font.updateHead(created=2082844800, modified=2082844800)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder([".notdef", *map(name_of, chars)])
    font.setupCharacterMap({ord(char): name_of(char) for char in chars})
    font.setupHorizontalMetrics({".notdef": (500, 0), **dict(zip(map(name_of, chars), advances))})
    font.setupHorizontalHeader(ascent=units(ASCENT), descent=units(ASCENT - HEIGHT))
    font.setupNameTable({"familyName": "Example", "styleName": "Regular"})
    return font


def units(pixels):
    return round(pixels * 1000 / HEIGHT)


def polygon(pen, points):
    pen.moveTo(points[0])
    for point in points[1:]:
        pen.lineTo(point)
    pen.closePath()


def pixel_font(chars, shift=0):
    """A square for each pixel."""
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, []
    for char in chars:
        image, pen, lefts = picture(char), TTGlyphPen(None), []
        for y in range(HEIGHT):
            for x in range(image.width):
                if image.getpixel((x, y))[3]:
                    left, right = units(x + shift), units(x + 1 + shift)
                    top, bottom = units(ASCENT - y), units(ASCENT - y - 1)
                    polygon(pen, [(left, bottom), (left, top), (right, top), (right, bottom)])
                    lefts.append(left)
        glyphs[name_of(char)] = pen.glyph()
        metrics.append((units(image.width), min(lefts, default=0)))
    font = builder(chars, metrics)
    font.setupGlyf(glyphs)
    font.setupPost(keepGlyphNames=False)
    return font


def add_kern_table(font, pairs):
    table = KernTable_format_0()
    table.coverage, table.kernTable = 1, {tuple(pair): units(amount) for pair, amount in pairs.items()}
    font.font["kern"] = newTable("kern")
    font.font["kern"].version, font.font["kern"].kernTables = 0, [table]


def write_pixel_fonts():
    font = pixel_font(ASCII)
    one = units(1)
    features = f"""
        languagesystem DFLT dflt; languagesystem latn dflt; languagesystem cyrl dflt;
        lookup classes useExtension {{
            pos V A 0; pos Y A -{2 * one};
            pos [V W Y] [A J] -{one}; pos [A L] [T V W Y] -{one};
        }} classes;
        lookup glyphs {{ pos L T -{one}; pos T o -{one}; pos f i -10; }} glyphs;
        lookup cyrillic {{ pos T o -{3 * one}; pos K C -{one}; }} cyrillic;
        lookup capitals {{ pos H H {2 * one}; }} capitals;
        feature kern {{
            script DFLT; lookup classes;
            script latn; lookup classes; lookup glyphs;
            script cyrl; lookup cyrillic;
        }} kern;
        feature cpsp {{ lookup capitals; }} cpsp;
    """
    addOpenTypeFeaturesFromString(font.font, features)
    add_kern_table(font, {"HH": -1})
    font.save(DOCS / "pixel.ttf")

    font = pixel_font(" AVTo", shift=-0.3)
    add_kern_table(font, {"AV": -1, "To": -2})
    font.save(FIXTURES / "kern.ttf")


def write_traced_font():
    """An L of 8 pixels to the em, with a point in the middle of each edge, and a line gap of 3."""
    corners = [(0, 0), (0, 500), (125, 500), (125, 125), (375, 125), (375, 0)]
    edges = zip(corners, corners[1:] + corners[:1])
    points = [point for a, b in edges for point in (((a[0] + b[0]) // 2, (a[1] + b[1]) // 2), b)]
    pen = TTGlyphPen(None)
    polygon(pen, points)
    font = builder("L", [(500, 0)])
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "L": pen.glyph()})
    font.setupHorizontalHeader(ascent=625, descent=-125, lineGap=375)
    font.save(FIXTURES / "traced.ttf")


def write_old_character_maps():
    """Fonts whose one map gives `A` its own code, and the picture of `B` to another."""
    maps = {
        "mac-0": (1, 0, 0, 0x8E),
        "mac-6": (1, 0, 6, 0x8E),
        "unicode-6": (3, 1, 6, 0xE9),
        "shift-jis-2": (3, 2, 2, 0x82A0),
    }
    for name, (platform, encoding, number, code) in maps.items():
        font, table = pixel_font("AB"), CmapSubtable.newSubtable(number)
        table.platformID, table.platEncID, table.language = platform, encoding, 0
        table.cmap = {65: "A", code: "B"}
        font.font["cmap"].tables = [table]
        font.save(FIXTURES / f"cmap-{name}.ttf")


def write_layered_font():
    """Letters whose own outlines are empty, and whose pictures are in other tables."""
    font = pixel_font("L-T.abcdes")
    for name in "abcdes":
        font.font["glyf"][name] = TTGlyphPen(None).glyph()
        font.font["hmtx"][name] = (units(6), 0)

    def solid(glyph, index, alpha=1):
        return PaintFormat.PaintGlyph, (PaintFormat.PaintSolid, index, alpha), glyph

    turned = (PaintFormat.PaintTransform, solid("L", 0), (0, 1, -1, 0, 0, 0))
    stops = {"ColorStop": [(0, 0), (1, 1)]}
    font.setupCOLR({
        "b": (PaintFormat.PaintTranslate, turned, units(7), units(1)),
        "c": (PaintFormat.PaintColrLayers, [solid("L", 0), solid("L", 1, 0.5)]),
        "d": (PaintFormat.PaintGlyph, (PaintFormat.PaintLinearGradient, stops, 0, 0, 500, 0, 0, 500), "L"),
        "e": (PaintFormat.PaintComposite, solid("L", 0), "multiply", solid("L", 1)),
        "a": [("L", 0), (name_of("-"), 1), (name_of("."), 0xFFFF)],
        "T": [("L", 0)],
    })
    font.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    glyph = font.font.getGlyphID("s")
    font.font["SVG "] = newTable("SVG ")
    # `L` has an outline too, and is also the glyph of an emoji.
    glyphs = sorted([glyph, font.font.getGlyphID("L")])
    font.font["SVG "].docList = [(f'<svg><rect id="glyph{it}" width="9" height="9"/></svg>', it, it) for it in glyphs]
    for table in font.font["cmap"].tables:
        table.cmap[0x263A] = "L"
    font.save(FIXTURES / "layers.ttf")


def write_smooth_font():
    """CFF outlines: a triangle, a disc, a hairline, and a bar for missing characters."""
    pens = {name: T2CharStringPen(1000, None) for name in (".notdef", "A", "O", "uni002F")}
    polygon(pens[".notdef"], [(0, 0), (500, 0), (500, 250), (0, 250)])
    polygon(pens["A"], [(0, 0), (750, 0), (375, 750)])
    polygon(pens["uni002F"], [(0, 0), (28, 0), (328, 750), (300, 750)])
    disc = pens["O"]
    disc.moveTo((0, 375))
    disc.curveTo((0, 168), (168, 0), (375, 0))
    disc.curveTo((582, 0), (750, 168), (750, 375))
    disc.curveTo((750, 582), (582, 750), (375, 750))
    disc.curveTo((168, 750), (0, 582), (0, 375))
    disc.closePath()
    font = builder("AO/", [(1000, 0)] * 3, is_ttf=False)
    font.setupCFF("Example", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    font.save(FIXTURES / "smooth.otf")


def strokes(char):
    """The straight runs of a glyph's pixels, each by its two ends."""
    image = picture(char)
    ink = {(x, y) for x in range(image.width) for y in range(HEIGHT) if image.getpixel((x, y))[3]}

    def is_joined(x, y, dx, dy):
        is_bridged = dx and dy and ((x + dx, y) in ink or (x, y + dy) in ink)
        return {(x, y), (x + dx, y + dy)} <= ink and not is_bridged

    runs, alone = [], set(ink)
    for x, y in sorted(ink):
        for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
            length = 0
            while is_joined(x + length * dx, y + length * dy, dx, dy):
                length += 1
            if length and not is_joined(x - dx, y - dy, dx, dy):
                runs.append(((x, y), (x + length * dx, y + length * dy)))
                alone -= {(x + step * dx, y + step * dy) for step in range(length + 1)}
    return runs + [(at, at) for at in sorted(alone)]


def stroked(char, radius):
    """A glyph of overlapping strokes with round ends."""
    pen = TTGlyphPen(None)
    for ends in strokes(char):
        ends = [(units(x + 0.5), units(ASCENT - y - 0.5)) for x, y in ends]
        heading = math.atan2(ends[1][1] - ends[0][1], ends[1][0] - ends[0][0])
        for index, (x, y) in enumerate(ends):
            def around(degrees, reach):
                angle = heading + math.radians(180 * index - degrees)
                return round(x + reach * math.cos(angle)), round(y + reach * math.sin(angle))

            (pen.lineTo if index else pen.moveTo)(around(90, radius))
            controls = [around(degrees, radius / math.cos(math.pi / 6)) for degrees in (120, 180, 240)]
            pen.qCurveTo(*controls, around(270, radius))
        pen.closePath()
    return pen.glyph()


def write_round_font():
    """A variable font with weights from 200, which is its default, to 800. `fi` ligates to `#`."""
    thin, bold = ({name_of(char): stroked(char, radius) for char in ASCII} for radius in (24, 72))
    lefts = [min((x for x, _ in thin[name_of(char)].coordinates), default=0) for char in ASCII]
    font = builder(ASCII, [(units(picture(char).width), left) for char, left in zip(ASCII, lefts)])
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), **thin})
    font.setupPost(keepGlyphNames=False)
    font.setupFvar([("wght", 200, 200, 800, "Weight")], [])
    deltas = {name: list(bold[name].coordinates - glyph.coordinates) for name, glyph in thin.items() if glyph.numberOfContours}
    font.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves + [(0, 0)] * 4)] for name, moves in deltas.items()})
    features = """
        feature kern { pos A V -70; pos V A -70; pos T o -90; } kern;
        feature liga { sub f i by uni0023; } liga;
        feature smcp { sub a by A; } smcp;
    """
    addOpenTypeFeaturesFromString(font.font, features)
    font.save(DOCS / "round.ttf")


def write_containers():
    for flavor in "woff", "woff2":
        font = TTFont(FIXTURES / "kern.ttf", recalcTimestamp=False)
        font.flavor = flavor
        font.save(FIXTURES / f"kern.{flavor}")
    collection = TTCollection()
    collection.fonts = [TTFont(FIXTURES / name, recalcTimestamp=False) for name in ("traced.ttf", "kern.ttf")]
    collection.save(FIXTURES / "pair.ttc")


def add_strikes(font, tags, version, strikes):
    """Each strike is a size, a depth, an image format, and the data of glyphs 1 and up."""
    data, records, indices = struct.pack(">HH", version, 0), b"", b""
    for size, depth, image_format, glyphs in strikes:
        offsets = [sum(map(len, glyphs[:count])) for count in range(len(glyphs) + 1)]
        index = struct.pack(">HHIHHI", 1, len(glyphs), 8, 1, image_format, len(data))
        index += struct.pack(f">{len(offsets)}I", *offsets)
        line = struct.pack(">bb10x", size * ASCENT // HEIGHT, size * ASCENT // HEIGHT - size)
        records += struct.pack(">4I", 8 + 48 * len(strikes) + len(indices), len(index), 1, 0)
        records += line * 2 + struct.pack(">HH4B", 1, len(glyphs), size, size, depth, 1)
        indices += index
        data += b"".join(glyphs)
    for tag, table in zip(tags, (struct.pack(">HHI", version, 0, len(strikes)) + records + indices, data)):
        font.font[tag] = DefaultTable(tag)
        font.font[tag].data = table


def small_metrics(image, ascent):
    return struct.pack(">BBbbB", image.height, image.width, 0, ascent, image.width)


def write_strike_fonts():
    small = [picture(digit) for digit in DIGITS]
    large = [image.resize((10, 24), Image.NEAREST) for image in small]

    def unpadded_two_bits(image):
        digits = "".join("10" if alpha else "00" for alpha in image.getchannel("A").tobytes())
        return int(digits, 2).to_bytes(len(digits) // 8, "big")

    font = builder(DIGITS + " ", [(units(5), 0)] * 10 + [(units(3), 0)])
    font.setupMaxp()
    strikes = [
        (12, 1, 1, [small_metrics(image, ASCENT) + bits(image, 5) for image in small]),
        (24, 2, 2, [small_metrics(image, 2 * ASCENT) + unpadded_two_bits(image) for image in large]),
    ]
    add_strikes(font, ("EBLC", "EBDT"), 2, strikes)
    font.font["maxp"].tableVersion, font.font.recalcBBoxes = 0x5000, False
    font.save(DOCS / "score.otb")

    # Format 8 builds a glyph from others. Here `0` is `1` beside `2`.
    font = builder("120", [(units(5), 0)] * 3)
    font.setupMaxp()
    parts = [small_metrics(image, ASCENT) + bits(image, 5) for image in small[1:3]]
    whole = struct.pack(">BBbbBxHHbbHbb", HEIGHT, 10, 0, ASCENT, 10, 2, 1, 0, 0, 2, 5, 0)
    index = struct.pack(">HHIHHI", 1, 2, 16, 3, 3, 36)
    index += struct.pack(">HHI3I", 1, 1, 4, 0, 17, 34) + struct.pack(">HHI2I", 1, 8, 38, 0, len(whole))
    size = struct.pack(">4I", 56, len(index), 2, 0) + struct.pack(">bb10x", ASCENT, ASCENT - HEIGHT) * 2
    size += struct.pack(">HH4B", 1, 3, 12, 12, 1, 1)
    tables = {"EBLC": struct.pack(">HHI", 2, 0, 1) + size + index, "EBDT": b"\0\2\0\0" + b"".join(parts) + whole}
    for tag, data in tables.items():
        font.font[tag] = DefaultTable(tag)
        font.font[tag].data = data
    font.font["maxp"].tableVersion, font.font.recalcBBoxes = 0x5000, False
    font.save(FIXTURES / "composite.otb")

    heart, png = Image.open(ROOT / "assets/icons.png").convert("RGBA").crop((0, 0, 11, 10)), io.BytesIO()
    heart.save(png, "PNG", optimize=True)
    font = pixel_font("AB")
    glyph = small_metrics(heart, ASCENT) + struct.pack(">I", png.tell()) + png.getvalue()
    add_strikes(font, ("CBLC", "CBDT"), 3, [(12, 32, 17, [glyph])])
    font.save(FIXTURES / "color.ttf")
    font.font["glyf"]["A"] = TTGlyphPen(None).glyph()
    font.save(FIXTURES / "color-only.ttf")

    font, strike = pixel_font("ABC"), Strike(ppem=12)
    strike.glyphs["C"] = SbixGlyph(glyphName="C", graphicType="dupe", referenceGlyphName="A")
    strike.glyphs["A"] = SbixGlyph(glyphName="A", graphicType="png ", imageData=png.getvalue())
    font.font["sbix"] = newTable("sbix")
    font.font["sbix"].strikes[12] = strike
    font.save(FIXTURES / "sbix.ttf")


write_sheets()
write_bitmap_fonts()
write_game_fonts()
write_windows_font()
write_pixel_fonts()
write_traced_font()
write_old_character_maps()
write_layered_font()
write_smooth_font()
write_round_font()
write_containers()
write_strike_fonts()
