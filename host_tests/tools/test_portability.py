"""Nothing that every user runs may need what Windows lacks."""

import ast

import pytest

from host_tests.checkout import ROOT

UNIX_MODULES = {
    "curses",
    "fcntl",
    "grp",
    "posix",
    "pty",
    "pwd",
    "readline",
    "resource",
    "termios",
    "tty",
}
UNIX_NAMES = {
    *("os.fork", "os.geteuid", "os.getuid", "os.killpg", "os.openpty", "os.setsid", "os.uname"),
    *("os.sched_getaffinity", "signal.SIGHUP", "signal.SIGKILL", "signal.SIGPIPE"),
    *("signal.SIGWINCH", "signal.SIGALRM", "signal.alarm", "socket.AF_UNIX"),
}


def unix_only(node):
    """What is used outside any `try`, and outside any condition that looks at the platform."""
    if isinstance(node, ast.If | ast.IfExp):
        condition = ast.unparse(node.test)
        if any(word in condition for word in ("os.name", "sys.platform", "hasattr")):
            return set()
    if isinstance(node, ast.Try) and "ImportError" in ast.unparse(node):
        return set()
    found = set()
    if isinstance(node, ast.Import):
        found = {alias.name.partition(".")[0] for alias in node.names} & UNIX_MODULES
    elif isinstance(node, ast.ImportFrom) and not node.level:
        found = {node.module} & UNIX_MODULES
        found |= {f"{node.module}.{alias.name}" for alias in node.names} & UNIX_NAMES
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        found = {f"{node.value.id}.{node.attr}"} & UNIX_NAMES
    return found.union(*map(unix_only, ast.iter_child_nodes(node)))


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("def f():\n import termios", {"termios"}),
        ("from os import fork\nsignal.SIGKILL", {"os.fork", "signal.SIGKILL"}),
        ("if os.name != 'nt':\n import termios", set()),
    ],
)
def test_the_check_itself(source, found):
    assert unix_only(ast.parse(source)) == found


def test_no_shared_path_is_unix_only():
    sources = [*(ROOT / "tools").rglob("*.py"), *(ROOT / "firmware").rglob("*.py")]
    found = {path: unix_only(ast.parse(path.read_bytes())) for path in sources}
    assert len(found) > 50
    assert {path: names for path, names in found.items() if names} == {}
