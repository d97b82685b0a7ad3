import shutil

import pytest

from host_tests.tools.hosts.web import firefox
from host_tests.tools.hosts.web.servers import publish_staged, serve_folder
from host_tests.tools.hosts.web.tab import STAGE, Tab
from pocket21_tools.cli import main

SMALL_WINDOW = {"viewport": {"width": 300, "height": 440}, "reduced_motion": "reduce"}  # is quick


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """The exported site's address: under a sub-path of a plain file server."""
    root = tmp_path_factory.mktemp("host")
    assert main(["web", "--out", str(root / "games" / "pocket 21")]) == 0
    with serve_folder(root) as url:
        yield url + "games/pocket%2021/"


@pytest.fixture(scope="package")
def chromium():
    from playwright.sync_api import sync_playwright  # not needed to collect the tests

    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "the browser tests need chromium on the PATH"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, site):
    """Opens the page in a new profile. No test may raise an error there or leave the site."""
    contexts, errors, requests = [], [], []

    def visit(url=site, script="", staged=True, **device):
        context = chromium.new_context(**SMALL_WINDOW | {"service_workers": "block"} | device)
        contexts.append(context)
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("request", lambda request: requests.append((url, request.url)))
        context.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
        if staged:
            context.add_init_script(STAGE)
        if script:
            context.add_init_script(script)
        return Tab(context, url)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
    assert [asked for url, asked in requests if not asked.startswith(url)] == []


@pytest.fixture
def tab(visit):
    return visit()


@pytest.fixture(scope="package")
def firefox_at_site(tmp_path_factory):
    site, folder = tmp_path_factory.mktemp("staged"), tmp_path_factory.mktemp("firefox")
    publish_staged(site)
    with serve_folder(site) as url, firefox.launch(folder) as browser:
        yield browser, url, folder


@pytest.fixture(params=["chromium", "firefox"])
def any_tab(request):
    """For the main tests, which run in both browsers."""
    if request.param == "chromium":
        yield request.getfixturevalue("tab")
    else:
        tab = firefox.FirefoxTab(*request.getfixturevalue("firefox_at_site"))
        yield tab
        assert tab.evaluate("() => sessionStorage.error") is None
