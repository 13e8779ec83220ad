"""Templates. Everything that they print is escaped."""

import zlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from er_core.fairness import opening, wording
from er_core.text.scores import score_text, threshold_text
from er_core.web import records

_environment = Environment(
    loader=PackageLoader("er_core.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def _utc(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds")


_static = sorted((Path(__file__).parent / "static").iterdir())
_environment.filters.update(
    thousands="{:,.0f}".format,
    utc=_utc,
    score=score_text,
    threshold=threshold_text,
    shorten=records.shorten,
    record_name=records.record_name,
    readable_bytes=records.readable_bytes,
)
_environment.globals.update(
    words=wording,
    plainly=opening,
    records=records,
    # In the addresses of the static files, so that browsers drop their copies after an upgrade.
    static_files_hash=zlib.crc32(b"".join(file.read_bytes() for file in _static)),
)


def render(template: str, **values: Any) -> str:
    """A template as HTML."""
    return _environment.get_template(template).render(values)
