"""How text is read, for blocking, matching and search alike: folding, n-grams, dates, numbers."""
