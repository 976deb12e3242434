"""The phrase files: their schema, their templates, and the grammar that they compile to."""
