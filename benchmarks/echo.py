"""The baseline: a stateless dice bot on stock python-telegram-bot, with its default transport and polling.

Arguments: the Bot API server, the token, and a pattern for the lines to answer.
"""

import random
import sys

from telegram import Update
from telegram.ext import Application, ContextTypes, MessageHandler, filters


async def roll(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
    first, second = random.randint(1, 6), random.randint(1, 6)
    await update.message.reply_text(f"{first}+{second} = {first + second}")


if __name__ == "__main__":
    url, token, pattern = sys.argv[1:]
    application = Application.builder().token(token).base_url(f"{url}/bot").build()
    application.add_handler(MessageHandler(filters.Regex(pattern), roll))
    application.run_polling()
