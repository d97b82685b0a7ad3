"""Compiles the text art in fonts.txt to the firmware's ui/glyphs.py."""

from pathlib import Path

Glyph = list[str]  # rows of `#` and `.`

HEADER = '''"""Generated from fonts.txt by `python -m pocket21_tools.dev.art`.

A font is its height, its first character, the number of characters, and a 16-bit offset for each.
A glyph is its width and then its columns, top row in the lowest bit, of two bytes above height 8.
"""
'''


def read_fonts(text: str) -> dict[str, tuple[int, dict[str, Glyph]]]:
    fonts = {}
    glyphs: dict[str, Glyph] = {}
    strip = ""
    for line in text.splitlines():
        if line.startswith("font "):
            _, name, height, space = line.split()
            glyphs = {" ": ["." * int(space)]}
            fonts[name] = int(height), glyphs
        elif line.startswith("= "):
            strip = line[2:]
        elif line.startswith(("#", ".")):
            for character, row in zip(strip, line.split(), strict=True):
                glyphs.setdefault(character, []).append(row)
    return fonts


def pack_font(height: int, glyphs: dict[str, Glyph]) -> bytes:
    first, last = ord(min(glyphs)), ord(max(glyphs))
    start = 3 + 2 * (last - first + 1)
    offsets, body = {}, bytearray()
    # The stand-in comes first, directly after the offsets, where the rasterizer looks for it.
    for character in sorted(glyphs, key=lambda character: character == " "):
        offsets[ord(character)] = start + len(body)
        columns = list(zip(*glyphs[character], strict=True))
        top = (height - len(glyphs[character])) // 2
        body.append(len(columns))
        for column in columns:
            bits = sum(1 << y for y, pixel in enumerate(column, top) if pixel == "#")
            body += bits.to_bytes(1 if height <= 8 else 2, "little")
    table = (offsets.get(code, start).to_bytes(2, "little") for code in range(first, last + 1))
    return bytes((height, first, last - first + 1)) + b"".join(table) + body


def glyphs_source() -> str:
    source = HEADER
    art = Path(__file__).with_name("fonts.txt").read_text(encoding="utf-8")
    for name, font in read_fonts(art).items():
        data = pack_font(*font)
        source += f"\n{name} = (\n"
        for start in range(0, len(data), 23):
            source += '    b"' + "".join(f"\\x{b:02x}" for b in data[start : start + 23]) + '"\n'
        source += ")\n"
    return source
