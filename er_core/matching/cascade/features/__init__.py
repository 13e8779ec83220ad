"""What the stages read of a pair: its words, how they agree, and its similarities."""
