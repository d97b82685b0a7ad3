"""A backup as people hand it back, and files that cannot be used. The page's tests share them."""

import io
import zipfile

from pocket21_tools.board.backups import contents


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def labelled(files):
    return {contents.LABEL: contents.write_label(list(files), True).encode()} | files


def under(top, files):
    return {top + name: data for name, data in files.items()}


def usable(files):
    files = labelled(files)
    finder = {".DS_Store": b"\0", "pocket21-data/.DS_Store": b"\0", "pocket21-data/": b""}
    forks = {"/._".join(f"mine/{name}".rsplit("/", 1)): b"\0\5" for name in files}
    explorer = {"desktop.ini": b"[]", "pocket21-data/Thumbs.db": bytes(300_000), "x/": b""}
    windows = {name.replace("/", "\\"): data for name, data in (files | explorer).items()}
    return {
        "Finder": zipped(files | finder),
        "Finder, the folder": zipped(under("mine/", files | finder) | under("__MACOSX/", forks)),
        "a Mac's FAT stick": zipped(under("mine/", files) | forks),
        "Explorer": zipped(under("Meine Sicherung ä (1)/", files | explorer)),
        "PowerShell": zipped(under("mine\\", windows)),
        "two folders deep": zipped(under("mine/mine/", files)),
        "tar's dot": zipped(under("./", files)),
        "with a note": zipped(files | {"read me.txt": b"for Sam"}),
        "the ZIP zipped": zipped({"mine.zip": zipped(files), "__MACOSX/._mine.zip": b""}),
        "the ZIP's folder zipped": zipped({"mine/": b"", "mine/mine.zip": zipped(files)}),
        "that by PowerShell": zipped({"mine\\": b"", "mine\\mine.zip": zipped(files)}),
    }


def unusable(files):
    """By the cause that must be named."""
    whole = labelled(files)
    lost = next(iter(files))
    plain = zipped(whole, zipfile.ZIP_STORED)
    flags, method = (plain.index(b"PK\1\2") + offset for offset in (8, 10))
    return {
        "is empty": b"",
        "no ZIP archive": b"<html>Sign in to download</html>",
        "its end is missing": plain[:-100],
        "has a password": plain[:6] + b"\1" + plain[7:flags] + b"\1" + plain[flags + 1 :],
        "packed in a way": plain[:method] + b"\x09" + plain[method + 1 :],
        "has no pocket21-backup.json": zipped(files),
        "several backups, in a/ and b/": zipped(under("a/", whole) | under("b/", whole)),
        f"lacks {lost}": zipped({name: whole[name] for name in whole if name != lost}),
        "lacks 1 of its": zipped(
            files | {contents.LABEL: b'{"format": 1, "files": %d}' % len(whole)}
        ),
        "A later release": zipped(files | {contents.LABEL: b'{"format": 2}'}),
        "is too large": zipped(whole | {lost: bytes(contents.LARGEST)}),
    }
