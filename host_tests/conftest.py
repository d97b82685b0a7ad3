"""`pytest --full` runs the long sweeps whole. A run without it counts what it left out."""

import pytest

LEFT_OUT, SHORTENED = "not run", "shortened"


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long sweeps at their full length")
    parser.addoption("--list-left-out", action="store_true", help="name what only --full runs")


@pytest.fixture(scope="session")
def full(request):
    """True under --full, when a sweep should run its whole length and not a short share."""
    return request.config.getoption("--full")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--full"):
        return
    # A test's properties travel with its report, so they reach the summary from any worker.
    for item in items:
        if item.get_closest_marker("full"):
            item.add_marker(pytest.mark.skip(reason="runs under --full"))
            item.user_properties.append(("full", LEFT_OUT))
        elif "full" in item.fixturenames:
            item.user_properties.append(("full", SHORTENED))


def pytest_terminal_summary(terminalreporter):
    left = {
        f"{how}: {report.nodeid if how == LEFT_OUT else report.nodeid.partition('[')[0]}"
        for outcome in ("passed", "skipped")
        for report in terminalreporter.stats.get(outcome, ())
        for name, how in getattr(report, "user_properties", ())
        if name == "full"
    }
    if left and terminalreporter.config.getoption("--list-left-out"):
        terminalreporter.section("left to --full")
        terminalreporter.line("\n".join(sorted(left)))
    elif left:
        terminalreporter.line(f"{len(left)} long sweeps were cut short; --full runs them whole.")
