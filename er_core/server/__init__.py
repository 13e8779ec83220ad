"""`er serve`: lookups over HTTP."""
