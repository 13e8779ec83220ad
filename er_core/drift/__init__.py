"""Whether records still look like those that a model was trained on."""
