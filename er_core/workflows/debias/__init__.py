"""The debias DAG: from a snapshot, through rounds of training, to a promotion."""
