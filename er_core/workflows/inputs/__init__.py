"""A job's tables, labels and answers, with the stream's changes. Reading changes nothing."""
