"""Deleting the artifacts of old training runs."""

from collections.abc import Collection

from er_core.workflows.artifacts import exists, files_in, folders_in, job_url, read_json, remove


def prune(
    artifact_url: str, job_name: str, *, keep_runs: int = 3, keep_models: Collection[str]
) -> list[str]:
    """Delete all but the latest runs, and the models that neither they nor `keep_models` name."""
    runs, models = (job_url(artifact_url, job_name, folder) for folder in ("runs", "models"))
    # A run without its snapshot is being started, or was killed in the first seconds.
    used = {
        url: read_json(f"{url}/snapshot.json")["used_at"]
        for url in (f"{runs}/{run}" for run in folders_in(runs))
        if exists(f"{url}/snapshot.json")
    }
    latest_first = sorted(used, key=used.__getitem__, reverse=True)
    needed = {url.rstrip("/").rpartition("/")[2] for url in keep_models} | {
        read_json(f"{url}/report.json")["model_digest"]
        for url in latest_first[:keep_runs]
        if exists(f"{url}/report.json")
    }
    doomed = latest_first[keep_runs:] + [
        f"{models}/{digest}" for digest in folders_in(models) if digest not in needed
    ]
    for url in doomed:
        # The marks of finished steps go first, so that a kill leaves no step looking done.
        for name in files_in(url):
            if name.endswith(".json") and name.count("/") < 2 and name != "snapshot.json":
                remove(f"{url}/{name}")
        remove(url)
    return doomed
