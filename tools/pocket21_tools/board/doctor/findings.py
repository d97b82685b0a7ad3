"""What a check finds, and whom it can ask."""

from dataclasses import dataclass
from typing import Literal

from ...errors import UserError


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "PROBLEM"]
    part: str
    lines: tuple[str, ...]


def good(part: str, *lines: str) -> Finding:
    return Finding("ok", part, lines)


def note(part: str, *lines: str) -> Finding:
    return Finding("note", part, lines)


def problem(part: str, what: str, *advice: str) -> Finding:
    return Finding("PROBLEM", part, (what, *advice))


@dataclass
class Builder:
    """The person at the terminal."""

    patience_seconds: int

    def tell(self, text: str) -> None:
        print(f"  > {text}", flush=True)

    def confirms(self, question: str) -> bool:
        while True:
            try:
                answer = input(f"  > {question} [y/n] ").strip().lower()
            except EOFError:
                raise UserError("No answer came. --no-questions does without them.") from None
            if answer in ("y", "yes", "n", "no"):
                return answer.startswith("y")
