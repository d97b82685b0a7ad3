"""The published site with its server stopped, its updates, and a local port's next user."""

from urllib.parse import urlsplit

import pytest

from host_tests.tools.board.test_restore import FIRST_RELEASE
from host_tests.tools.hosts.web.firefox import FirefoxTab, eventually
from host_tests.tools.hosts.web.servers import publish_staged, serve_folder
from host_tests.tools.hosts.web.test_backups import continued_frame, load
from host_tests.tools.hosts.web.test_saving import in_mid_hand

pytestmark = pytest.mark.browser

# Browsers take this name to be loopback, and trust it as they do https. To the worker it is a host.
HOST = "pocket21.localhost"
CHECK_FOR_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing && !["activated", "redundant"].includes(installing.state)) {
    await new Promise((changed) => (installing.onstatechange = changed));
  }
}"""


@pytest.fixture(params=["chromium", "firefox"])
def first_visit(request):
    def first_visit(url):
        if request.param == "chromium":
            tab = request.getfixturevalue("visit")(url, staged=False, service_workers="allow")
        else:
            browser, _, downloads = request.getfixturevalue("firefox_at_site")
            tab = FirefoxTab(browser, url, downloads)
        tab.await_text("offline", "works with no network")
        return tab

    return first_visit


def test_after_one_visit_it_plays_and_makes_backups_offline(first_visit, tmp_path):
    publish_staged(tmp_path / "host" / "games" / "pocket 21")
    with serve_folder(tmp_path / "host") as root:
        url = root.replace("127.0.0.1", HOST) + "games/pocket%2021/"
        tab = first_visit(url)
    tab.open(url + "?from=a-friend")
    tab.await_text("offline", "works with no network")
    in_mid_hand(tab, tmp_path / "twin")
    hand, backup = tab.frame(), tab.download(tmp_path)
    assert "Loaded" in load(tab, FIRST_RELEASE)
    tab.open(url + "index.html")  # as from a home screen
    assert "Loaded" in load(tab, backup)
    assert continued_frame(tab) == hand


def test_an_update_arrives_whole_and_waits_for_the_next_start(first_visit, tmp_path):
    host = tmp_path / "host"
    publish_staged(host)
    with serve_folder(host) as root:
        url = root.replace("127.0.0.1", HOST)
        tab = first_visit(url)
        in_mid_hand(tab, tmp_path / "twin")
        hand = tab.frame()

        publish_staged(host, "HALF THERE")
        next(host.glob("app-*/micropython.wasm")).write_bytes(b"\0asm")  # an upload in progress
        tab.evaluate(CHECK_FOR_UPDATE)
        tab.open(url)
        assert tab.text("words").startswith("SELECT GAME")
        assert continued_frame(tab) == hand

        publish_staged(host, "NEW VERSION")
        eventually(lambda: tab.set_hidden(False) or "new version" in tab.text("offline"))
        assert tab.frame() == hand
    assert tab.download(tmp_path).stat().st_size
    tab.open(url)
    assert tab.text("words").startswith("NEW VERSION")
    assert continued_frame(tab) == hand


@pytest.mark.parametrize(
    "missing", ["app-*/micropython.wasm", pytest.param("index.html", marks=pytest.mark.full)]
)
def test_on_a_local_port_too_half_an_update_leaves_the_copy(visit, tmp_path, missing):
    publish_staged(tmp_path)
    with serve_folder(tmp_path) as url:
        tab = visit(url, staged=False, service_workers="allow")
        tab.await_text("offline", "works with no network")
        publish_staged(tmp_path, "HALF THERE")
        next(tmp_path.glob(missing)).unlink()
        tab.open(url)
        tab.evaluate(CHECK_FOR_UPDATE)
    tab.open(url)
    tab.await_text("offline", "works with no network")
    assert tab.text("words").startswith("SELECT GAME")

    # Once the copy has been cleared, and cannot be fetched again, the page says so.
    tab.evaluate("async () => Promise.all((await caches.keys()).map((one) => caches.delete(one)))")
    publish_staged(tmp_path, "WHOLE")
    (tmp_path / "worker.js").unlink()
    with serve_folder(tmp_path, urlsplit(url).port):
        tab.open(url)
        tab.await_text("offline", "needs the network")


def test_a_site_tried_on_a_local_port_gives_way_to_the_port_s_next_user(first_visit, tmp_path):
    publish_staged(tmp_path / "site")
    with serve_folder(tmp_path / "site") as url:
        tab = first_visit(url)
    tab.open(url)
    (tmp_path / "index.html").write_text("<title>Another project</title>")
    with serve_folder(tmp_path, urlsplit(url).port):
        tab.go_to(url)
        assert tab.evaluate("() => document.title") == "Another project"
        assert tab.evaluate("() => navigator.serviceWorker.getRegistrations()") == []
        assert tab.evaluate("() => caches.keys()") == []
