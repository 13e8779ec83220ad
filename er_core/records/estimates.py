"""Groups guessed from names, for auditing data that records none.

A guess is often wrong about a person. It says something only of a group of many.
"""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal

import pandas as pd

from er_core import extras

_BETWEEN_NAMES = re.compile(r"\s*(?:[,;&]|\band\b)\s*")
_PART = re.compile(r"[^\W\d_]{2,}")
_CENSUS = {
    "white": "white",
    "black": "black",
    "api": "asian or pacific islander",
    "aian": "native american",
    "2prace": "two or more races",
    "hispanic": "hispanic",
}


def estimate_groups(kind: Literal["gender", "ethnicity"], names: Iterable[str]) -> list[str]:
    """Guess a group for each name or list of names, giving "" where the tables have no answer.

    Gender goes by the first given name and ethnicity by the last name. A list gets the group of
    most of its people, and in a tie that of the earliest.
    """
    extras.require("`sensitive.estimate`", "names")
    values = list(names)
    people = {value: _people(value) for value in values}
    parts = sorted({part for listed in people.values() for person in listed for part in person})
    guess = _gender() if kind == "gender" else _ethnicity(parts)
    groups = {}
    for value, listed in people.items():
        votes = Counter(filter(None, (guess(p[0 if kind == "gender" else -1]) for p in listed)))
        groups[value] = f"{votes.most_common(1)[0][0]} (estimated)" if votes else ""
    return [groups[value] for value in values]


def _people(value: str) -> list[list[str]]:
    """Split into people, and each into the parts of the name that are more than an initial."""
    names = _BETWEEN_NAMES.split(value.casefold().replace("et al", "").replace("'", ""))
    if value.count(",") == 1 and len(names) == 2 and len(names[0].split()) == 1:
        names = [f"{names[1]} {names[0]}"]  # "Okafor, Ada" is one person
    return [parts for name in names if (parts := _PART.findall(name))]


@cache
def _gender() -> Callable[[str], str]:
    from gender_guesser.detector import Detector  # type: ignore[import-untyped]

    detector = Detector(case_sensitive=False)

    def guess(given_name: str) -> str:
        found = str(detector.get_gender(given_name)).removeprefix("mostly_")
        return found if found in ("female", "male") else ""

    return guess


def _ethnicity(surnames: list[str]) -> Callable[[str], str]:
    # Importing ethnicolr switches on logging for the whole process, unless it finds a handler.
    logging.root.addHandler(placeholder := logging.NullHandler())
    try:
        from ethnicolr import lookup_census_surname
    finally:
        logging.root.removeHandler(placeholder)

    # The census spells names without accents.
    plain = [unicodedata.normalize("NFKD", s).encode("ascii", "ignore").decode() for s in surnames]
    races = lookup_census_surname(pd.DataFrame({"name": plain}), "name")["race"] if plain else []
    found = dict(zip(surnames, races, strict=True))
    return lambda surname: _CENSUS.get(found[surname], "")
