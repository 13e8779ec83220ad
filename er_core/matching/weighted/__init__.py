"""The matcher for jobs without label files: weights that come from the tables, and from answers."""
