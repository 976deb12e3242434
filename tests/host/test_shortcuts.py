"""Talk is spared the writing out of its table, and loses nothing by that."""

from plainroll.tables.model import Table


async def test_talk_does_not_write_the_table_out(chat, monkeypatch):
    await chat.say("Ann", "lol")
    whole, dump = [], Table.model_dump_json
    monkeypatch.setattr(Table, "model_dump_json", lambda t, **only: whole.append(not only) or dump(t, **only))

    await chat.say("Ann", "brb, pizza")
    assert not any(whole)
    await chat.say("Ann", "I roll DEX", dice=[4, 3])
    assert sum(whole) == 1


async def test_what_talk_does_change_is_saved(chat):
    await chat.event(kind="left")
    await chat.say("Ann", "brb, pizza")
    assert not (await chat.table()).chats[0].gone

    await chat.say("Ann", "/new")
    await chat.say("Ann", "did anyone bring the map?")
    assert (await chat.table()).talked_past
