"""Finding the entities of records without storing them."""
