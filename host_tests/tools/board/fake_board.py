"""A stand-in for a Pico's raw REPL on a loopback socket: CPython runs the code on a folder."""

import builtins
import contextlib
import functools
import os
import select
import socket
import threading
import traceback
from types import SimpleNamespace

RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
WINDOW = 128


class FakeBoard:
    def __init__(self, root):
        self.root = root
        self.name, self.version, self.platform = "micropython", (1, 25, 0, ""), "rp2"
        self.free_blocks = 300
        self.missing_and_free = lambda: (0, 80_000)
        self.silent = False
        self.boot = "ends"  # or "waits" for Ctrl-C, or "hangs"
        self.garbles = None  # a file that does not keep what is written to it
        self.changes_left = None  # unplugged once it has changed the flash this often
        self.chatter = lambda: b""  # what a timer prints before each 200 bytes that are sent
        self.stuck_on = None  # code with these bytes never ends, while the timer prints on
        self.restarts = 0
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self):
        self._server.close()

    def put(self, files):
        for name, data in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(data)

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in found}

    def _serve(self):
        with contextlib.suppress(OSError):
            while True:
                line, _ = self._server.accept()
                line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                with line, line.makefile("rb") as typed, contextlib.suppress(OSError, SystemExit):
                    self._talk(typed, functools.partial(self._send, line))

    def _send(self, line, *parts):
        pieces = (part[at : at + 200] for part in parts for at in range(0, len(part), 200))
        line.sendall(b"".join(self.chatter() + piece for piece in pieces))
        while not (parts or select.select([line], [], [], 0.005)[0]):
            line.sendall(self.chatter())

    def _talk(self, typed, send):
        raw, names = False, {}
        while key := typed.read(1):
            if self.silent:
                continue
            if key in b"\x01\x02":
                raw = key == b"\x01"
                send(RAW_BANNER if raw else b">>> ")
            elif key == b"\x04":
                names = {}
                self.restarts += not raw
                if raw and self.boot != "ends":
                    send(b"MPY: soft reboot\r\n")
                    while (key := typed.read(1)) and (key != b"\x03" or self.boot == "hangs"):
                        pass
                    send(b"KeyboardInterrupt: \r\n" + RAW_BANNER)
                else:
                    send(b"MPY: soft reboot\r\n" + RAW_BANNER * raw)
            elif key == b"\x05":
                typed.read(2)
                send(b"R\x01", WINDOW.to_bytes(2, "little") + b"\x01")
                code = bytearray()
                while (key := typed.read(1)) not in (b"", b"\x04"):
                    code += key
                    if len(code) % WINDOW == 0:
                        send(b"\x01")
                if self.stuck_on and self.stuck_on in code:
                    send()
                    continue
                output, error = self._run(bytes(code), names)
                send(b"\x04", output, b"\x04", error, b"\x04", b">")

    def _run(self, code, names):
        output, error = [], ""
        names.setdefault("__builtins__", {**vars(builtins), **self._replacements()})
        names["print"] = lambda *words: output.append(" ".join(map(str, words)) + "\r\n")
        try:
            exec(code, names)
        except Exception as caught:
            error = "".join(traceback.format_exception_only(caught))
        return "".join(output).encode(), error.encode()

    def _change(self, action, *names):
        if self.changes_left == 0:
            self.changes_left = None
            raise SystemExit
        if self.changes_left:
            self.changes_left -= 1
        return action(*(self.root / name for name in names))

    def _rename(self, source, target):
        os.replace(source, target)
        if self.garbles and target.name == self.garbles:
            target.write_bytes(b"noise")

    def _replacements(self):
        def kind(path):
            return 0x4000 if path.is_dir() else 0x8000

        def open_file(name, how):
            if how == "rb":
                return (self.root / name).open(how)
            return self._change(lambda path: path.open(how), name)

        modules = {
            "sys": SimpleNamespace(implementation=self, platform=self.platform, modules={}),
            "gc": SimpleNamespace(collect=lambda: None),  # CPython's own takes long
            "pocket21.start": SimpleNamespace(load=lambda: None),
            "pocket21.probe": SimpleNamespace(missing_and_free=lambda: self.missing_and_free()),
            "os": SimpleNamespace(
                chdir=lambda _: None,
                stat=lambda name: os.stat(self.root / name),
                statvfs=lambda _: (4096, 4096, 352, self.free_blocks, self.free_blocks),
                listdir=lambda name: os.listdir(self.root / name),
                ilistdir=lambda name: [(p.name, kind(p)) for p in (self.root / name).iterdir()],
                mkdir=lambda name: self._change(os.mkdir, name),
                rmdir=lambda name: self._change(os.rmdir, name),
                remove=lambda name: self._change(os.remove, name),
                rename=lambda *names: self._change(self._rename, *names),
            ),
        }
        return {
            "open": open_file,
            "__import__": lambda name, *rest: modules.get(name) or __import__(name, *rest),
        }
