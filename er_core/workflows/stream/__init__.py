"""The stream DAG: waiting for messages and draining them. Also sending them."""
