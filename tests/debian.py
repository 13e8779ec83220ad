"""Debian's programs, for those that conda-forge lacks."""

import shutil

from er_core.local import programs
from er_core.local.daemon import run


def unpacked(name):
    """The root of a package's files. It is not installed, since that would start a service."""

    def unpack(folder):
        for part in ("lists", "archives"):
            (folder / part / "partial").mkdir(parents=True)
        options = [
            f"Dir::State::lists={folder}/lists",
            f"Dir::Cache={folder}",
            "Debug::NoLocking=1",
        ]
        apt = ["apt-get", "-qq", *(f"-o{option}" for option in options)]
        run("Listing Debian's packages", [*apt, "update"])
        wanted = ["--download-only", "--reinstall", "--no-install-recommends", name]
        run(f"Fetching {name}", [*apt, "install", *wanted])
        for package in folder.glob("archives/*.deb"):
            run(f"Unpacking {package.name}", ["dpkg-deb", "--extract", package, folder / "root"])
        shutil.rmtree(folder / "lists")

    return programs.cached(f"debian-{name}", unpack) / "root"
