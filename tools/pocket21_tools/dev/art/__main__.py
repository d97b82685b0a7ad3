from ...paths import firmware_files
from . import glyphs_source

target = firmware_files()["pocket21/ui/__init__.py"].with_name("glyphs.py")
target.write_text(glyphs_source(), encoding="utf-8", newline="\n")
