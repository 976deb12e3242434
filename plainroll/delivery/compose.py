"""Log entries as one chat should see them. Whatever waits is merged, since posts are what is rationed."""

from collections.abc import Collection, Sequence

from adapters.messages import Button, Buttons, Span, Text, plain, platform_of
from plainroll.present.speech import spoken
from plainroll.present.text import lines, literal
from plainroll.tables.log import LogEntry
from plainroll.tables.questions import button_data
from plainroll.words import say

MAX_BUTTONS = 60
MAX_STYLED_SPANS = 90  # Telegram drops the formatting past its hundredth


def stands_alone(entry: LogEntry) -> bool:
    """Needs a request of its own."""
    return entry.kind not in ("said", "reply", "closed") or carries_file(entry)


def carries_file(entry: LogEntry) -> bool:
    relayed = entry.attachment is not None and entry.attachment.kind in ("picture", "file")
    return relayed or entry.card is not None or entry.document is not None


def next_post(shown: Sequence[LogEntry], chat: str, length: int) -> list[LogEntry]:
    """The leading entries that fit one post."""
    if stands_alone(shown[0]):
        return [shown[0]]
    taken: list[LogEntry] = []
    size = buttons = styled = 0
    for entry in shown:
        text = text_of(entry, chat, quote_inline=True)
        size += len(plain(text)) + 1
        buttons += sum(len(asked.labels) for asked in entry.asked)
        styled += sum(len(span.styles) + bool(span.link or span.mention) for span in text)
        if taken and (
            stands_alone(entry) or size > length or buttons > MAX_BUTTONS or styled > MAX_STYLED_SPANS
        ):
            break
        taken.append(entry)
    return taken


def merged_text(entries: Sequence[LogEntry], chat: str, *, threaded: bool) -> Text:
    """In a `threaded` post the first entry is sent as a real reply, so it needs no quote."""
    return lines(text_of(entry, chat, quote_inline=n > 0 or not threaded) for n, entry in enumerate(entries))


def text_of(entry: LogEntry, chat: str, *, quote_inline: bool) -> Text:
    if entry.kind != "said":
        return lines([entry.text, *(_addressed(asked.text, entry, chat) for asked in entry.asked)])
    quote: Text = ()
    if quote_inline and entry.about:
        quote = literal(plain(say("relay.quote", name=entry.about.name, text=entry.about.text)), "italic")
    return lines([quote, spoken(entry.name, (*_placeholder(entry), *entry.text), emote=entry.emote)])


def buttons_of(entries: Sequence[LogEntry], still_open: Collection[str]) -> Buttons:
    questions = {asked.id: asked for entry in entries for asked in entry.asked if asked.id in still_open}
    return tuple(
        tuple(
            Button(f"{n + 1} {label}" if len(asked.labels) > 1 else label, button_data(asked.id, n))
            for n, label in enumerate(asked.labels)
        )
        for asked in questions.values()
    )


def _placeholder(entry: LogEntry) -> Text:
    if entry.attachment is None or carries_file(entry):
        return ()
    return say(f"relay.{entry.attachment.kind}", name=entry.attachment.name[:16])


def _addressed(text: Text, entry: LogEntry, chat: str) -> Text:
    """Each mention names the person's account on this chat's own app, if they have one."""

    def local(span: Span) -> Span:
        accounts = entry.mentions.get(span.mention or "", [])
        account = next((each for each in accounts if platform_of(each) == platform_of(chat)), None)
        return span.model_copy(update={"mention": account})

    return tuple(local(span) if span.mention else span for span in text)
