"""A table: the players, chats and game that are saved as one document, and its log."""
