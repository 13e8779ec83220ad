"""The stage that reads the pairs near the threshold, and the choice of those pairs."""
