"""Checking a request's token."""

import secrets
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Guard:
    """Its methods are FastAPI dependencies."""

    def __init__(self, token: str) -> None:
        self._token = token.encode()

    async def allows(self, given: _Bearer) -> bool:
        """Whether the request carries the token."""
        return bool(given and secrets.compare_digest(given.credentials.encode(), self._token))

    async def require(self, given: _Bearer) -> None:
        """Refuse a request that doesn't."""
        if not await self.allows(given):
            advice = "send the token in the header `Authorization: Bearer TOKEN`"
            raise HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})
