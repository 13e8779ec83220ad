"""Runs Airflow's command line with the slow libraries imported already.

LocalExecutor forks every task from the scheduler, so each starts a second or two sooner.
"""

from importlib import import_module

if __name__ == "__main__":
    for library in ("networkx", "pandas", "pyarrow.parquet", "scipy.stats"):
        import_module(library)
    import_module("airflow.__main__").main()
