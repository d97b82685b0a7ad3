"""The one way that the tools fetch a file, and check it against a pinned hash."""

import base64
import hashlib
import http.client
import urllib.request

from .errors import UserError

_PATIENCE_SECONDS = 30.0
_LARGEST = 16 << 20  # bytes


def download(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=_PATIENCE_SECONDS) as answer:
            data: bytes = answer.read(_LARGEST)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise UserError(f"The download failed ({getattr(error, 'reason', error)}).") from None
    return data


def require_hash(data: bytes, integrity: str) -> None:
    """`integrity` is written as npm does: `sha512-` and then the digest in Base64."""
    if "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode() != integrity:
        raise UserError("The download does not have the pinned hash, so it was thrown away.")
