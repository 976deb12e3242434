"""What is known of a person across games: linked accounts, private chats and one-time codes."""
