"""Logging a failure without a record's values, which an exception's message may quote."""

import logging
import traceback

log = logging.getLogger(__name__)

UNEXPECTED = "the lookup failed unexpectedly; see the server's log"


def log_failure(error: BaseException) -> None:
    """Log where an unexpected error arose, and its type."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("A lookup failed:\n%s%s", frames, type(error).__qualname__)
