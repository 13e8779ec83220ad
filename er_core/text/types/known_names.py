"""Lists of people's names, each loaded when it is first needed."""

import importlib
import pkgutil
from functools import cache

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from er_core.text.characters import plain_text

# The `nicknames` package knows English alone. These are short forms that other languages use in
# records too, and that don't simply start or end the name. Each group starts with the full name.
_OTHER_NICKNAMES = """
    jose pepe, josefa pepa, francisco paco pancho curro chico, ignacio nacho, jesus chucho chuy,
    guillermo memo, eduardo lalo, enrique quique kike, manuel manolo, dolores lola, rosario charo,
    concepcion concha conchita, guadalupe lupe lupita, mercedes merche, luis lucho, antonio tono,
    giuseppe beppe peppe pino, luigi gigi, giovanni gianni, salvatore toto, domenico mimmo,
    johannes hans, josef sepp, friedrich fritz, heinrich heinz, wolfgang wolf, ursula uschi,
    cornelis kees, willem wim, hendrik henk, jacobus jaap, nicolaas klaas,
    katarzyna kasia, malgorzata gosia, joanna asia, barbara basia, jakub kuba, aleksandra ola,
    aleksandr sasha, aleksandra sasha, dmitri dima, dmitry dima, mikhail misha, ivan vanya,
    vladimir volodya vova, nikolai kolya, sergei seryozha, aleksei alyosha, yevgeny zhenya,
    maria masha, natalia natasha, ekaterina katya, tatiana tanya, anastasia nastya, olga olya,
    александр саша, александра саша, дмитрии дима, михаил миша, иван ваня, владимир володя,
    николаи коля, мария маша, наталья наташа, екатерина катя, татьяна таня, анастасия настя,
    konstantinos kostas, georgios giorgos, ioannis yannis giannis, istvan pista, laszlo laci,
    muhammad md mohd mhd, mohammad md mohd mhd, mohammed md mohd mhd, mohamed md mohd mhd,
    yitzhak itzik, yosef yossi, avraham avi, venkatesh venky, subramaniam subbu
"""


@cache
def nickname_pairs() -> tuple[pa.Array, NDArray[np.bool_]]:
    """Names, and for each two whether one is short for the other. A last row stands for any other.

    Two names that merely share a nickname, as Albert and Alfred do, are not a pair.
    """
    from nicknames import name_triplets

    groups = [[name, short] for name, how, short in name_triplets() if how == "has_nickname"]
    groups += [group.split() for group in _OTHER_NICKNAMES.split(",")]
    ends = [end for name, *nicknames in groups for short in nicknames for end in (name, short)]
    names = pa.array(ends).dictionary_encode()
    full, short = names.indices.to_numpy().reshape(-1, 2).T
    related = np.zeros((len(names.dictionary) + 1,) * 2, bool)
    related[full, short] = related[short, full] = True
    return names.dictionary, related


@cache
def common_names(kind: str) -> frozenset[str]:
    """Faker's `first` or `last` names in all its languages, for telling what a column holds."""
    from faker.providers import person

    names = set[str]()
    for locale in pkgutil.iter_modules(person.__path__):
        provider = importlib.import_module(f"{person.__name__}.{locale.name}").Provider
        for attribute, listed in vars(provider).items():
            if attribute.startswith(f"{kind}_") and isinstance(listed, tuple | list | dict):
                names.update(name for name in listed if isinstance(name, str))
    return frozenset(plain_text("\n".join(names)).split("\n"))
