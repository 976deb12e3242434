"""What the table can tell of its story: the recap, the journal, the cast, and its own misreadings."""

import json

from adapters.messages import Span
from training.markup import read_line


async def test_a_recap_tells_what_mattered_even_to_someone_who_has_just_said_hello(evening):
    t = await evening("moves", {"name": "ghoul", "hp": 1}, "troll")
    await t.say(
        "Gail: You reach the Drowned Chapel.",
        "Ann: I attack the ghoul",
        "Gail: Isolde takes 30 damage",
        "Gail: Dax gets a chalice and 40 coins",
        "Gail: Rowan gets a whistle",
        "Gail: undo",
        "Ann: I drop my rope",
        *["Cam: /roll d6"] * 10,
        "Gail: Water is rising through the floor of the crypt.",
    )
    rows = (await t.say("Ben: hello again, all", "Ben: /recap")).splitlines()
    assert rows[:7] == [
        "The story so far",
        "📍 The Drowned Chapel",
        "⚔️ Facing the troll.",
        "💀 Fell: Isolde (doomed).",
        "🏁 Out of the fight: the ghoul (dead).",
        "🎒 Won: chalice and 40 coins.",
        "🪙 Spent or lost: rope.",
    ]
    assert "💬 Gail: Water is rising through the floor of the crypt." in rows


async def test_the_journal_has_the_characters_posts_and_none_of_the_orders_or_chat(evening):
    t = await evening("moves")
    await t.say(
        "Gail: The inn is shuttered, and no smoke rises.",
        'Ann: Rowan raps on the door. "Anyone home?"',
        "Ben: my train is late again",
        "Gail: Rowan takes fifteenish damage",
        "Gail: Dax loses 900 coins",
    )
    journal = (await t.say("Ann: /export")).posts[-1].post.file.content.decode()
    assert "**Gail:** The inn is shuttered" in journal
    assert '**Rowan:** Rowan raps on the door. "Anyone home?"' in journal
    assert [word for word in ("train", "fifteenish", "900") if word in journal] == []


async def test_who_is_answers_from_the_cast_the_notes_and_the_first_line_without_secrets(evening):
    t = await evening("moves", "bandit 1", "bandit 2")
    await t.chat.say("Gail", (Span(text="Marisol is the duke's spy.", styles=("spoiler",)),))
    await t.say(
        "Gail: /hide",
        "Gail: Someone called Marisol left this note on the well.",
        "Gail: bandit 2 is Marisol",
        "Ann: /nickname Marisol Red",
        "Ben: Note: Marisol owes Dax a drink",
        "Gail: Marisol flees",
        "Gail: new scene",
    )
    rows = (await t.say("Cam: who is Red?")).splitlines()
    assert rows[:2] == ["Marisol · bandit · fled · also called Red", "📝 Marisol owes Dax a drink"]
    assert rows[2].endswith("“Someone called Marisol left this note on the well.”")
    assert await t.say("Cam: who is Beyonce?") == ""
    assert "Beyonce" in await t.chat.say("Cam", "who is Beyonce?", addressed=True)
    assert "heard nothing" in await t.say("Cam: /who Beyonce")
    await t.say("Gail: Marisol returns")
    assert [(foe.name, foe.status) for foe in t.game.foes] == [("Marisol", "up")]


async def test_a_bystander_keeps_a_name_across_scenes_and_exports_and_can_be_handed_to_a_player(
    evening, host
):
    t = await evening("mausritter")
    assert await t.say("Gail: The frog at the toll gate is called Wendel.") == ""
    await t.say("Gail: new scene")
    exported = (await t.say("Gail: /export")).posts[0].post.file.content
    assert json.loads(exported)["state"]["host"]["bystanders"] == {"Wendel": "frog"}
    await t.say("Gail: Ben, you play Wendel")
    assert (t["Wendel"].player, t["Wendel"].stats["dex"]) == (t["Hazel"].player, 15)


async def test_the_stash_and_the_loot_can_be_looked_at(evening):
    t = await evening("mausritter")
    await t.say("Ben: I put the rope in the stash", "Ben: I put 9 pips in the stash", "Ann: I drop my sling")
    assert await t.say("Cam: what's in the stash?") == "Stash: rope and 9 pips\nUp for grabs: sling"


async def test_corrections_are_exported_in_the_corpus_format_and_teach_nothing(evening):
    t = await evening("moves", "imp")
    await t.say("Ann: Rowan attacks the imp, like Dax [sic](ok)", "Ann: undo")
    await t.say("Ben: shall we bed down in the barn?", "Ben: yes")
    assert "now?" in await t.say("Ben: shall we bed down in the barn?")
    rows = (await t.say("Gail: /misreadings export")).posts[0].post.file.content.decode().splitlines()
    assert rows[0].startswith("#")
    assert [(each.text, each.events) for each in map(read_line, rows[1:])] == [
        ("Wren attacks the imp, like Tilda (sic)(ok)", []),
        ("shall we bed down in the barn?", ["rest"]),
    ]
