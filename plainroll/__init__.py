"""The host: the one package that knows the other four."""
