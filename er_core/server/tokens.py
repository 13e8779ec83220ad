"""The token that every request for data must carry."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from er_core.errors import UserError

VARIABLE = "ER_LOOKUP_TOKEN"


def token_file(home: Path) -> Path:
    """Where the token is kept unless the variable gives one."""
    return home / "lookup" / "token"


def place(home: Path) -> str:
    """Where the token is, to tell a user."""
    return f"${VARIABLE}" if os.environ.get(VARIABLE) else str(token_file(home))


def read_token(home: Path) -> str:
    """The variable's token, or the file's, which is made if there is none."""
    token, where = os.environ.get(VARIABLE), VARIABLE
    if not token:
        path = token_file(home)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            made = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            os.write(made, secrets.token_hex(24).encode())
            os.close(made)
        token, where = path.read_text(errors="replace"), str(path)
    if not re.fullmatch(r"[!-~]{16,}", token := token.strip()):
        raise UserError(f"{where} must hold at least 16 ASCII characters, without spaces")
    return token
