"""What the bot does when it is asked, by command, sentence or button."""
