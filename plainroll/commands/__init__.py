"""What the bot does with each request."""
