"""What people can ask of the bot. A sentence, a command and a button each give one `Request`."""
