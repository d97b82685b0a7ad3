"""The site's files, the server and --out. MicroPython itself is not needed here."""

import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from host_tests.tools.hosts.web.servers import running
from pocket21 import keys
from pocket21_tools.cli import main
from pocket21_tools.errors import UserError
from pocket21_tools.hosts.web.export import MANIFEST, export
from pocket21_tools.hosts.web.server import SiteServer
from pocket21_tools.hosts.web.site import page_files, shortcuts
from pocket21_tools.paths import firmware_files


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_the_firmware_goes_in_unchanged():
    sources = json.loads(page_files()["firmware.json"])
    del sources["bridge.py"]
    expected = {name: path.read_bytes() for name, path in firmware_files().items()}
    assert {name: text.encode() for name, text in sources.items()} == expected


def test_the_terminal_s_keys_get_the_browser_s_names():
    assert set(shortcuts(keys.CLEAR)) == {"c", "backspace", "delete", "escape"}
    assert shortcuts(keys.ENTER) == ["enter"]
    assert shortcuts(7) == ["7"]


def test_a_second_export_replaces_its_own_files_only(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    export({"index.html": b"1", "old.js": b"1", "edited.js": b"1"}, tmp_path)
    (tmp_path / "edited.js").write_bytes(b"mine")
    export({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"CNAME": b"mine", "edited.js": b"mine", "index.html": b"2"}


def test_an_earlier_version_s_folder_goes_unless_it_holds_someone_else_s_file(tmp_path):
    export({"app-1/a.js": b"1"}, tmp_path)
    export({"app-2/a.js": b"2"}, tmp_path)
    assert not (tmp_path / "app-1").exists()
    (tmp_path / "app-2" / "notes").write_bytes(b"mine")
    export({"app-3/a.js": b"3"}, tmp_path)
    assert contents(tmp_path) == {"app-2/notes": b"mine", "app-3/a.js": b"3"}


@pytest.mark.parametrize("manifest", [None, b"[]", b"\xff", b'{"index.html": []}', "real"])
def test_someone_else_s_index_stops_the_export(tmp_path, manifest):
    if manifest == "real":
        export({"index.html": b"1"}, tmp_path)
    elif manifest:
        (tmp_path / MANIFEST).write_bytes(manifest)
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(UserError, match=r"holds index\.html"):
        export({"a.js": b"2", "index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_an_export_that_was_cut_short_can_be_run_again(tmp_path):
    (tmp_path / "a.js").write_bytes(b"2")
    export({"a.js": b"2", "index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"a.js": b"2", "index.html": b"2"}


def test_out_must_be_a_folder(tmp_path):
    (tmp_path / "notes").write_bytes(b"mine")
    with pytest.raises(UserError, match="is a file"):
        export({"index.html": b"1"}, tmp_path / "notes")


def test_the_server_serves_the_site_on_loopback():
    server = SiteServer({"index.html": b"page", "a.wasm": b"\0asm"}, 0)
    fetch = build_opener(ProxyHandler({})).open
    with running(server) as url:
        assert (server.server_address[0], server.url) == ("127.0.0.1", url)
        assert fetch(url + "?from=readme").read() == b"page"
        assert fetch(url + "a.wasm").headers["Content-Type"] == "application/wasm"
        with pytest.raises(HTTPError, match="404"):
            fetch(url + "missing.js")
        with pytest.raises(UserError, match=f"cannot serve on port {server.server_port}"):
            SiteServer({}, server.server_port)


def test_a_reload_brings_a_developer_s_edits():
    sources = {"firmware.json": b"1"}
    server = SiteServer({"index.html": b"page"} | sources, 0, sources.copy)
    fetch = build_opener(ProxyHandler({})).open
    with running(server) as url:
        sources["firmware.json"] = b"2"
        assert fetch(url).headers["Cache-Control"] == "no-store"
        assert fetch(url + "firmware.json").read() == b"2"


@pytest.mark.parametrize("words", ["--port 65536", "--port x", "--port 1 --out site"])
def test_wrong_usage(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["web", *words.split()])
    assert "--port" in capsys.readouterr().err
