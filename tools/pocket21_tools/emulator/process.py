"""The Node process that runs the chip, and the line of JSON that goes each way."""

import json
import subprocess
from base64 import b64encode
from pathlib import Path
from typing import Any

from ..building.toolchain import rp2040js
from ..building.toolchain.cache import program
from ..errors import UserError

MAIN = Path(__file__).parent / "node" / "main.mjs"


class NodeProcess:
    def __init__(self) -> None:
        node = program("node", "The emulator needs Node.js 20 or later.")
        self._process = subprocess.Popen(
            [node, MAIN, rp2040js()], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def ask(self, command: str, **arguments: object) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        line = json.dumps({"command": command, **arguments}, default=_base64)
        self._process.stdin.write(line.encode() + b"\n")
        self._process.stdin.flush()
        answer = self._process.stdout.readline()
        if not answer:
            raise UserError(f"The emulator stopped with status {self._process.wait()}.")
        report: dict[str, Any] = json.loads(answer)
        return report

    def close(self) -> None:
        with self._process:
            self._process.kill()


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
