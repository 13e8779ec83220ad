"""The second head, which weighs a pair against its records' other candidates."""
