"""Small tables and pairs, written by hand."""

import pandas as pd

from er_core.job import Pairing
from er_core.records import PAIR, Tables

ONE = Pairing(("left",), within=frozenset({"left"}))
TWO = Pairing(("left", "right"))
# Not in order, and "crm-2:" sorts before "crm:" though "crm" sorts before "crm-2".
THREE = Pairing(("web", "crm", "crm-2"), frozenset({"web", "crm-2"}), unique=frozenset({"crm"}))


def tables_of(left, right=None, *, fields=None):
    """One frame to deduplicate, or two to link, each indexed by id."""
    frames = {"left": left} if right is None else {"left": left, "right": right}
    return Tables.stack(frames, left if fields is None else fields, ONE if right is None else TWO)


def by_key(rows, *columns, right="left"):
    """Pairs from rows that start with two ids. The second is of the source `right`."""
    keyed = [(f"left:{a}", f"{right}:{b}", *rest) for a, b, *rest in rows]
    return pd.DataFrame(keyed, columns=[*PAIR, *columns])


def as_set(pairs):
    return set(zip(pairs["left_key"], pairs["right_key"], strict=True))
