"""The long-running bot: listeners, workers and health."""
