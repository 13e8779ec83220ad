"""The optional first stage, which settles plain cases before they reach the screen."""
