"""Getting MicroPython on a computer without Node, from a registry that the test sets up."""

import base64
import hashlib
import io
import socket
import tarfile

import pytest

from host_tests.tools.hosts.web.servers import serve_folder
from pocket21_tools.cli import main
from pocket21_tools.errors import UserError
from pocket21_tools.hosts.web import runtime

PACKAGE = runtime.MICROPYTHON


@pytest.fixture(autouse=True)
def archive(tmp_path, monkeypatch):
    """The package's place in the registry."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("POCKET21_CACHE", str(tmp_path / "cache"))
    path = tmp_path / PACKAGE.name / "-" / f"{PACKAGE.name.split('/')[1]}-{PACKAGE.version}.tgz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as packed:
        for name in PACKAGE.files.values():
            member = tarfile.TarInfo("package/" + name)
            member.size = len(name)
            packed.addfile(member, io.BytesIO(name.encode()))
    with serve_folder(tmp_path) as url:
        monkeypatch.setenv("npm_config_registry", url)
        yield path


def test_it_is_downloaded_once(archive, tmp_path):
    digest = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
    package = PACKAGE._replace(integrity="sha512-" + digest)
    assert runtime.files_of(package)["micropython.js"] == b"micropython.mjs"
    archive.unlink()
    assert runtime.files_of(package)["micropython.wasm"] == b"micropython.wasm"
    next(tmp_path.glob("cache/*/*.wasm")).unlink()
    with pytest.raises(UserError, match="is incomplete"):
        runtime.files_of(package)


def test_a_wrong_hash_leaves_nothing_behind(tmp_path, capsys):
    assert main(["web", "--out", str(tmp_path / "site")]) == 1
    assert "does not have the pinned hash" in capsys.readouterr().err
    assert list((tmp_path / "cache").iterdir()) == []
    assert not (tmp_path / "site").exists()


def test_a_registry_without_the_package(archive):
    archive.unlink()
    with pytest.raises(UserError, match=r"download failed .*not found"):
        runtime.runtime_files()


def test_neither_npm_nor_a_mirror(monkeypatch):
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
    with pytest.raises(UserError, match="npm is not installed"):
        runtime.runtime_files()


def test_no_network(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(UserError, match=r"(?s)download failed.*Check the network"):
            runtime.runtime_files()
