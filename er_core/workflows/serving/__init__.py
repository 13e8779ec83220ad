"""Models at work: bound to a job and its records, and put into service."""
