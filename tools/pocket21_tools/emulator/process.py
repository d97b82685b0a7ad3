"""The Node process that runs the chip, and the line of JSON that goes each way."""

import json
import subprocess
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..building.toolchain import rp2040js
from ..building.toolchain.cache import program
from ..errors import UserError

MAIN = Path(__file__).parent / "node" / "main.mjs"
OLDEST_NODE = 20
GET_NODE = f"The emulator needs Node.js {OLDEST_NODE} or later, from https://nodejs.org/."


class NodeProcess:
    def __init__(self) -> None:
        node = program("node", GET_NODE)
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
        major = version.removeprefix("v").partition(".")[0]
        if not major.isdigit() or int(major) < OLDEST_NODE:
            raise UserError(f"{node} is version {version or 'unknown'}. {GET_NODE}")
        self._process = subprocess.Popen(
            [node, MAIN, rp2040js()], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def ask(self, command: str, **arguments: object) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        line = json.dumps({"command": command, **arguments}, default=_base64)
        with suppress(BrokenPipeError):  # It has stopped, which the missing answer tells.
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()
        answer = self._process.stdout.readline()
        if not answer:
            raise UserError(f"The emulator stopped with status {self._process.wait()}.")
        report: dict[str, Any] = json.loads(answer)
        return report

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
