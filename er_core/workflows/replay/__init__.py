"""The replay DAG: a job's test pairs streamed in increments, as TREATS evaluates."""
