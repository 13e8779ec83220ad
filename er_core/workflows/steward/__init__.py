"""What people do by hand: answering the labelling queue."""
