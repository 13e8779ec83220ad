"""The resolve DAG: block, score, cluster and tidy."""
