"""One message for any failure of a disk or an object store: what, where, why, and no secret."""

import errno
import re
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from er_core.errors import UserError

# One slash will do, since a path keeps only one of a URL's two. A password may hold a slash.
_LOGIN = re.compile(r"(?<=\w:/)/?+([^/@]*:.*|[^/]*)@")
_QUERY = re.compile(r"\w:/[^?]*\?(.+)")
_HIDDEN = "***"
# Each by an error's number, class or S3 code. The first that fits is taken.
_REMEDIES: list[tuple[set[object], str]] = [
    ({errno.ENOSPC, errno.EDQUOT}, "free some space there"),
    ({errno.EROFS}, "mount it for writing, or name another place"),
    ({"NoSuchBucket"}, "create the bucket, or correct the URL"),
    (
        {"NoCredentialsError", "PartialCredentialsError"},
        "set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or give this machine a role",
    ),
    ({"InvalidAccessKeyId", "SignatureDoesNotMatch", "ExpiredToken"}, "correct the credentials"),
    ({"EndpointConnectionError", "ConnectTimeoutError"}, "check AWS_ENDPOINT_URL and the network"),
    ({"AccessDenied", "403"}, "check the credentials, and allow them to list, get, put and delete"),
    ({"PermissionError"}, "give this process's user the right to do so"),
]


class StorageError(UserError):
    """A file or a folder can't be read or written."""


@contextmanager
def explained(verb: str, place: object, failures: type[Exception] = OSError) -> Iterator[None]:
    """Turn the block's `failures` into "cannot VERB PLACE: cause; remedy"."""
    try:
        yield
    except (UserError, MemoryError):
        raise
    except failures as error:
        cause = str(getattr(error, "strerror", None) or error).strip() or type(error).__name__
        signs = signs_of(error)
        remedy = next((f"; {text}" for known, text in _REMEDIES if known & signs), "")
        cause = _scrubbed(" ".join(cause.split()).rstrip("."), str(place))
        raise StorageError(f"cannot {verb} {without_secrets(place)}: {cause}{remedy}") from None


def signs_of(error: BaseException | None) -> set[object]:
    """The numbers, classes and S3 codes of an error and of those behind it."""
    signs: set[object] = set()
    while error:
        response = getattr(error, "response", None)
        code = response.get("Error", {}).get("Code") if isinstance(response, dict) else None
        signs |= {getattr(error, "errno", None), type(error).__name__, code}
        error = error.__cause__
    return signs


def without_secrets(place: object) -> str:
    """A path or a URL, without a login or a query, either of which may be a secret.

    >>> without_secrets("sftp://ada:pass/word@host/er?token=1")
    'sftp://***@host/er?***'
    >>> without_secrets("/home/ada@work/what?.csv")
    '/home/ada@work/what?.csv'
    """
    text = str(place)
    for pattern in (_LOGIN, _QUERY):
        if found := pattern.search(text):
            text = text[: found.start(1)] + _HIDDEN + text[found.end(1) :]
    return text


def _scrubbed(cause: str, place: str) -> str:
    """A library may quote any piece of a URL that it has taken apart wrongly."""
    secrets = [found[1] for pattern in (_LOGIN, _QUERY) if (found := pattern.search(place))]
    pieces = {piece for s in secrets for piece in re.findall(r"\w+", f"{s} {unquote(s)}")}
    cause = re.sub(r"\w+", lambda word: _HIDDEN if word[0] in pieces else word[0], cause)
    return " ".join(map(without_secrets, cause.split(" ")))
