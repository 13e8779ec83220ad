"""Commands that belong to no DAG."""
