"""All of a line happens, or the reply says what did not; and a likely move never gets silence."""

import pytest


async def test_a_list_of_things_is_one_move(evening):
    t = await evening("mausritter")
    said = await t.say("Gail: Hazel gets a net, a bucket and a chisel")
    assert said == "🎒 Hazel gets the net, the bucket and the chisel."
    await t.say("Gail: undo", "Gail: /gain Odo net, 3 figs and 5 pips")
    assert (t.kit("Hazel"), t.kit("Odo")[2:], t["Odo"].pips) == (["axe", "rope"], ["net", "figs"], 55)


async def test_several_numbers_are_set_at_once(evening):
    t = await evening("moves", "manticore")
    await t.say("Gail: the manticore has 22 hp, 3 armor and does d10+2")
    assert (t["manticore"].max_hp, t["manticore"].armour, t["manticore"].damage) == (22, 3, "d10+2")


async def test_each_attacker_strikes_in_mausritter(evening):
    t = await evening("mausritter", "crow 1", "crow 2")
    said = await t.say("Gail: both crows attack Pip")
    assert [row for row in said.splitlines() if "attacks" in row] == [
        f"🩸 Crow {n} attacks Pip" for n in (1, 2)
    ]


async def test_foes_together_roll_the_strongest_die_in_moves(evening):
    foes = [
        {"name": name, "hp": 9, "damage": die}
        for name, die in {"imp": "d4", "troll": "d12", "rat": "d4"}.items()
    ]
    t = await evening("moves", *foes)
    assert "d12: 3 +1 together" in await t.say("Gail: the imp and the troll attack Dax")


async def test_two_named_targets_are_both_hit_where_the_rules_allow(evening):
    t = await evening("moves", "imp", "troll")
    await t.say("Ann: I attack the imp and the troll")
    assert t.hurt == ["Rowan", "imp", "troll"]
    t = await evening("mausritter", "crow", "toad")
    await t.say("Ann: I cast fireball at the crow and the toad")
    assert t.hurt == ["crow", "toad"]
    assert "Attack whom?" in await t.say("Ben: I attack the crow and the toad")


async def test_a_whisper_goes_to_each_who_is_named(evening, host):
    t = await evening("moves")
    chats = {name: host.private() for name in ("Ann", "Ben", "Cam", "Gail")}
    for name, chat in chats.items():
        await chat.say(name, "hello")
    assert "Whispered to Ben and Cam" in await chats["Gail"].say("Gail", "/whisper Isolde, Dax a bell tolls")
    assert ["a bell tolls" in chats[name].everything for name in ("Ann", "Ben", "Cam")] == [False, True, True]
    assert "tolls" not in t.chat.everything


@pytest.mark.parametrize("words", ["with advantage", "without my forward"])
async def test_words_that_the_game_has_no_use_for_are_named(evening, words):
    t = await evening("moves")
    assert (await t.say(f"Ann: I roll INT {words}")).endswith(f"(Left out: “{words}”.)")


async def test_what_follows_a_refusal_is_named(evening):
    t = await evening("moves", "imp")
    said = await t.say("Ben: I shoot the imp, then I roll DEX")
    assert "nothing to shoot with" in said
    assert said.endswith("(Left out: roll DEX.)")


async def test_a_plain_move_that_cannot_be_made_out_gets_a_word(evening):
    t = await evening("moves")
    assert "/damage" in await t.say("Gail: Rowan takes fifteenish damage")


@pytest.mark.parametrize("words", ["the hound", "the dog", "at the chink in its armour"])
async def test_a_foe_that_is_here_comes_before_a_new_one(evening, words):
    t = await evening("moves", "hellhound")
    await t.say(f"Cam: I stab {words}")
    assert [(foe.name, foe.wounded) for foe in t.game.foes] == [("hellhound", True)]


async def test_a_noun_that_is_no_creature_is_not_made_a_foe_unasked(evening):
    t = await evening("moves", "imp")
    assert "1. imp · 2. curtain" in await t.say("Cam: I stab the curtain with my rapier")
    assert (len(t.game.foes), t.hurt) == (1, [])


async def test_weapons_are_as_said(evening):
    t = await evening("mausritter", "toad")
    assert "saucepan (improvised) d6" in await t.say("Ann: I hit the toad with a saucepan")
    assert t["Pip"].used == []
    assert "needle and dagger" in await t.say("Ann: I attack the toad with needle and dagger")
    assert "holds the sling" in await t.say("Ann: I ready the sling")
    assert "has light" in await t.say("Ann: I light a torch")


async def test_only_a_passenger_gets_the_bonus_for_riding(evening):
    t = await evening("moves")
    assert "riding" not in await t.say("Ann: I drive through Shadow")
    assert "+1 riding" in await t.say("Ben: Dax drives me through Shadow")


async def test_a_risky_roll_has_a_stat(evening):
    t = await evening("moves")
    await t.say("Gail: /gm none")
    assert "That sounds risky. Roll DEX?" in await t.say("Ann: I sneak past the gate")
    assert "With which stat?" in await t.say("Ben: I try to disarm the bomb", "Ben: yes")


async def test_a_number_answers_after_other_talk_and_a_reply_that_is_not_understood_asks_again(evening):
    t = await evening("mausritter", "rat 1", "rat 2")
    asked = await t.say("Ann: I stab the rat")
    assert "1. rat 1" in await t.say("Ann: whichever smells worse", reply_to=asked.posts[0].id)
    await t.say("Ann: sorry, the doorbell went", "Ann: 2")
    assert t.hurt == ["rat 2"]


async def test_the_end_of_a_session_waits_for_its_answers(evening):
    t = await evening("moves")
    await t.say("Gail: End of session", "Gail: Thanks for tonight, all")
    assert "Isolde: both" in await t.say("Ann: /nudge")
    assert await t.say("Gail: 2") == "✏️ +2 XP each · Rowan 2, Isolde 2, Dax 2"


async def test_offers_that_go_unwanted_thin_out_until_one_is_taken(evening):
    t = await evening("moves", "imp 1", "imp 2")
    for _ in range(3):
        assert "now?" in await t.say("Ann: should we make camp?")
    assert await t.say("Ann: should we make camp?") == ""
    assert "now?" in await t.say("Ben: should we make camp?")
    assert "now?" in await t.say("Ann: I attack the imp", "Ann: 1", "Ann: should we make camp?")


async def test_ok_is_for_ones_own_character_before_a_hireling(evening):
    t = await evening("mausritter")
    await t.say("Ann: I hire a torchbearer", "Gail: everyone make a WIL save")
    assert (await t.say("Ann: ok")).startswith("🎲 Pip ·")
    assert (await t.say("Ann: ok")).startswith("🎲 Torchbearer ·")


async def test_a_hireling_is_named_and_struck_like_anyone(evening):
    t = await evening("mausritter", "snake")
    await t.say("Ann: I hire a torchbearer", "Ann: /rename Torchbearer Tallow")
    assert "attacks Tallow" in await t.say("Gail: the snake attacks the torchbearer")
    assert t.game.hero_of(t["Pip"].player).name == "Pip"


@pytest.mark.parametrize(
    "line",
    [
        "opposed DEX, Hazel vs the snake",
        "/rename snake Long Meg",
        "I'm Emily",
        "Vole: 4 hp, STR 8, DEX 9, WIL 10",
    ],
)
async def test_no_line_of_the_gms_makes_them_a_character(evening, line):
    t = await evening("mausritter", "snake")
    assert bool(await t.say(f"Gail: {line}")) == ("Emily" not in line)
    assert len(t.game.party) == 3


@pytest.mark.parametrize(
    "line", ["the mice are surprised", "you are caught off guard", "the toad surprises you"]
)
async def test_surprised_mice_go_last(evening, line):
    t = await evening("mausritter", "toad")
    assert (await t.say(f"Gail: {line}")).endswith("Order: toad, Pip, Hazel, Odo")


@pytest.mark.parametrize(
    ("line", "reply", "turns"),
    [
        ("Gail: a week goes by, everyone's fully rested", "full rest", 7 * 144),
        ("Ann: we rest for two days", "long rest (2 days)", 2 * 144),
        ("Ann: we rest for a couple minutes", "short rest", 1),
    ],
)
async def test_a_rest_is_as_long_as_was_said(evening, line, reply, turns):
    t = await evening("mausritter")
    assert (reply in await t.say(line), t.game.scene.turns) == (True, turns)


async def test_a_few_minutes_are_too_short_a_rest_in_moves(evening):
    t = await evening("moves")
    assert "not 10 minutes" in await t.say("Ann: we rest for a couple minutes")
    assert "rests for 1 week" in await t.say("Ann: we rest for a week")


async def test_a_foe_that_is_left_incapacitated_dies(evening):
    t = await evening("mausritter", "toad")
    await t.say("Gail: the toad is incapacitated", "Gail: five turns pass")
    assert t["toad"].status == "incapacitated"
    assert "The toad is dead" in await t.say("Gail: a turn passes")


async def test_why_is_about_the_askers_own_line(evening):
    t = await evening("moves", "imp")
    assert "don't" in await t.say("Ann: I don't attack the imp", "Ben: I attack the imp", "Ann: /why")


async def test_a_secret_roll_can_add_a_stat(evening, host):
    t, private = await evening("moves"), host.private()
    await private.say("Ann", "hello")
    await t.say("Ann: /secret 2d6+dex")
    assert "= 7" in private.posts[-1].text


async def test_xp_for_everyone_does_not_go_to_whoever_acted_last(led):
    await led.say("Ann", "I roll DEX", dice=[6, 6])
    await led.say("Gail", "everyone gets 1 XP")
    assert [each.xp for each in (await led.game()).party] == [1, 1]


async def test_a_group_that_arrives_with_its_numbers_each_has_them(evening):
    t = await evening("moves", "ghoul 1")
    await t.say("Gail: Two more ghouls crawl out of the pit. [8 HP each]")
    assert [(foe.name, foe.hp) for foe in t.game.foes[1:]] == [("ghoul 2", 8), ("ghoul 3", 8)]


async def test_a_swap_is_not_half_done_in_silence(evening):
    t = await evening("mausritter")
    assert "only their player can hand it over" in await t.say("Ann: I swap my sling for Odo's bow")
