"""Lines that lean on what was said before them."""

import pytest

from nlu.memory import MOST_MENTIONS, MOST_WORDS
from tests.host.conftest import hero

BEASTS = ("wolf", "bear", "boar", "lion", "fox", "owl", "crow", "toad", "bat", "eel", "ape", "orc", "imp")
FIGHT = ("mausritter", "rat 1", "rat 2", "snake")


async def test_creatures_in_passing_are_silent_until_one_is_attacked_and_then_all_come_in(evening):
    t = await evening("mausritter")
    assert await t.say("Gail: Three crows are squabbling over a crust on the wall.") == ""
    t.chat.host.restart()
    await t.say("Cam: Odo shoots the closest crow")
    assert ([foe.name for foe in t.game.foes], t.hurt) == (["crow 1", "crow 2", "crow 3"], ["crow 1"])
    await t.say("Cam: undo")
    assert t.game.foes == []


async def test_the_scenes_end_forgets_them(evening):
    t = await evening("mausritter")
    await t.say("Gail: Two frogs sit by the pond, and a silver whistle lies between them.", "Gail: new scene")
    assert "no foe here" in await t.say("Ann: I stab it")
    await t.say("Ann: I stab the frog")
    assert [foe.name for foe in t.game.foes] == ["frog"]


@pytest.mark.parametrize(
    ("lines", "foe"),
    [
        (["Gail: rat 2 bites Hazel", "Gail: the snake bites Odo", "Ann: I stab the one on Hazel"], "rat 2"),
        (["Gail: rat 2 bites Odo", "Gail: rat 1 bites Hazel", "Ann: I stab the rat that bit Odo"], "rat 2"),
        (["Gail: rat 2 bites Odo", "Gail: the snake bites Pip", "Ben: I attack Odo's attacker"], "rat 2"),
        (["Gail: rat 1 bites Pip", "Gail: the snake bites Odo", "Ann: I stab it back"], "rat 1"),
        (["Gail: rat 2 bites Odo", "Gail: rat 1 bites Hazel", "Ann: I stab Odo's rat"], "rat 2"),
        (["Gail: rat 2 bites Odo", "Gail: the snake bites Hazel", "Ann: I stab odos one"], "rat 2"),
        (["Gail: The snake is tangled up in the wool.", "Ben: I attack it"], "snake"),
        (
            ["Gail: Rat 1 is thin, and rat 2 has an eyepatch.", "Ben: I attack the one with the eyepatch"],
            "rat 2",
        ),
        (["Gail: Rat 1 is thin, and rat 2 has an eyepatch.", "Ben: I attack the thin one"], "rat 1"),
    ],
)
async def test_a_foe_is_found_by_what_it_did_or_what_was_said_of_it(evening, lines, foe):
    t = await evening(*FIGHT)
    await t.say(*lines)
    assert [each.name for each in t.game.foes if each.wounded] == [foe]


async def test_it_and_you_are_the_last_blows_two_ends(evening):
    t = await evening(*FIGHT)
    assert "Rat 2 attacks Hazel" in await t.say("Ben: I attack rat 2", "Ann: nice", "Gail: it bites you back")


@pytest.mark.parametrize(
    ("lines", "called"),
    [
        (["Cam: I climb the curtain", "Ann: careful lol", "Gail: dex save pls"], ["Odo"]),
        (["Cam: I climb the curtain", "Ben: Hazel watches, wincing.", "Gail: DEX save"], ["Odo"]),
        (["Cam: I climb the curtain", "Gail: Hazel, the rug slides. Make a DEX save."], ["Hazel"]),
        (["Cam: I climb the curtain", "Gail: everyone make a WIL save"], ["Pip", "Hazel", "Odo"]),
        (["Ben: we wade across the stream", "Gail: STR save"], ["Pip", "Hazel", "Odo"]),
        (["Ben: I pull the lever", "Gail: gonna need a dex save for that"], ["Hazel"]),
    ],
)
async def test_a_call_that_names_no_one_goes_to_whoever_is_being_answered(evening, lines, called):
    t = await evening("mausritter")
    await t.say(*lines)
    assert (t.called_on, len(t.game.party)) == (called, 3)


async def test_a_reply_says_who_is_being_answered(evening):
    t = await evening("mausritter")
    leap = await t.say("Ann: I leap the gap")
    await t.say("Ben: I leap after her")
    await t.say("Gail: DEX save", reply_to=leap.line)
    assert t.called_on == ["Pip"]


async def test_if_it_could_be_either_of_two_the_gm_is_asked(evening):
    t = await evening("mausritter")
    asked = await t.say("Ann: I try to leap the gap", "Ben: Hazel walks to the door.", "Gail: DEX save")
    assert asked.splitlines() == ["Ask whom to roll DEX?", "1. Hazel · 2. Pip · 3. Neither"]
    await t.say("Gail: 2")
    assert t.called_on == ["Pip"]


async def test_harm_and_finds_go_to_whoever_is_being_answered(evening):
    t = await evening("moves")
    await t.say("Cam: I roll DEX", "Gail: You find a healing potion and 12 coins", "Gail: take d6")
    assert (t.kit("Dax")[-1], t["Dax"].coins, t.hurt) == ("healing potion", 62, ["Dax"])


async def test_a_thing_in_passing_is_taken_once_with_its_count_and_worth(evening):
    t = await evening("mausritter")
    assert await t.say("Gail: On the shelf are two garnets worth 30 pips.") == ""
    await t.say("Ben: I'll take them")
    garnets = t["Hazel"].items[-1]
    assert (garnets.name, garnets.count, garnets.traits) == ("garnets", 2, {"price": 30})
    assert await t.say("Cam: I'll take them") == ""


async def test_a_price_that_was_asked_is_the_one_that_is_paid(evening):
    t = await evening("moves")
    await t.say("Gail: The ferryman wants 7 coins for the crossing.", "Ann: Rowan pays the ferryman.")
    await t.say("Ben: me too")
    assert [hero.coins for hero in t.game.party] == [43, 43, 50]


async def test_after_talk_me_too_is_about_the_talk(evening):
    t = await evening(*FIGHT)
    assert await t.say("Ann: I stab the snake", "Ann: I could play this all night", "Ben: me too <3") == ""
    assert "Hazel attacks the snake" in await t.say("Ben: Hazel does the same")


async def test_the_memory_stays_small(evening):
    t = await evening("moves")
    for beast in BEASTS:
        places = ", ".join(beast + end for end in ("ford", "ham", "ton", "bury", "stead"))
        await t.say(f"Gail: A {beast} waits by {places}.")
    memory = (await t.chat.table()).campaign.memory
    assert (len(memory.mentions), len(memory.words)) == (MOST_MENTIONS, MOST_WORDS)


async def test_a_gm_who_types_in_scraps_need_not_name_the_foe_again(evening):
    t = await evening(*FIGHT)
    assert "Rat 2 attacks Hazel" in await t.say("Gail: rat 2 crouches", "Gail: leaps at Hazel")


async def test_a_remark_after_a_quiet_deed_makes_the_gm_say_who_is_meant(evening):
    t = await evening("mausritter")
    asked = await t.say("Ben: I have a sniff of the cheese", "Cam: uh oh", "Gail: take 2 damage")
    assert (asked.splitlines()[0], t.hurt) == ("Deal 2 damage to whom?", [])


async def test_a_pronoun_for_a_payee_is_the_stranger_and_not_the_last_player_to_speak(evening):
    t = await evening("mausritter")
    before = t["Odo"].pips, t["Hazel"].pips
    await t.say("Gail: A toad blocks the plank and wants 4 pips.", "Cam: the cheek", "Ben: I pay him 4 pips")
    assert (t["Odo"].pips, t["Hazel"].pips) == (before[0], before[1] - 4)


async def test_one_of_several_things_leaves_the_other(evening):
    t = await evening("moves")
    await t.say("Gail: On the shelf are two silver cups.")
    assert "takes the silver cup." in await t.say("Ann: I pocket one of the cups")
    assert "takes the silver cup." in await t.say("Ben: I take the other cup")


async def test_a_new_place_asks_the_gm_about_the_foes_that_still_stand(evening):
    t = await evening("moves", "imp", "ghoul")
    asked = await t.say("Gail: By evening you reach the Salt Market.")
    assert asked.startswith("Take the imp and the ghoul out of the scene?")
    await t.say("Gail: yes")
    assert t.game.standing_foes == []


async def test_a_name_from_the_story_is_hired_as_what_the_gm_said_they_are(evening):
    t = await evening("mausritter")
    await t.say("Gail: His name is Sprig, and he is a torchbearer.", "Ann: I hire Sprig")
    assert t["Sprig"].companion
    assert "to Sprig" in await t.say("Ann: I give my sling to the torchbearer")


async def test_a_charge_is_no_gift(led):
    await led.say("Gail", "Rowan gets 20 coins")
    await led.say("Gail", "The ferryman charges Rowan 6 coins.")
    await led.say("Gail", "yes")
    assert (await hero(led, "Rowan")).coins == 14


async def test_taking_a_friends_thing_makes_no_copy_of_it(led):
    await led.say("Gail", "Isolde gets a lantern")
    assert "only their player can hand it over" in await led.say("Ann", "I take the lantern from Isolde")
    assert "lantern" not in [item.name for item in (await hero(led, "Rowan")).items]


async def test_a_mention_of_everyone_is_the_party(led):
    said = await led.say("Gail", "@everyone roll DEX")
    assert all(f"{name}, roll DEX" in said for name in ("Rowan", "Isolde"))


@pytest.mark.parametrize(
    ("line", "blow"),
    [
        ("rat 2 too", "Rat 2 attacks Odo"),
        ("so does the snake", "The snake attacks Odo"),
        ("and the other one does likewise", "Rat 2 attacks Odo"),
        ("the snake does the same to Hazel", "The snake attacks Hazel"),
        ("Hazel too", "Rat 1 attacks Hazel"),
    ],
)
async def test_after_a_foes_blow_another_foe_strikes_and_another_mouse_is_struck(evening, line, blow):
    t = await evening(*FIGHT)
    assert blow in await t.say("Gail: rat 1 attacks Odo", f"Gail: {line}")


async def test_after_the_players_talk_the_gm_is_asked_and_after_more_story_it_is_story(evening):
    t = await evening(*FIGHT)
    asked = await t.say("Gail: Odo takes 2 damage", "Cam: I am so cold", "Gail: Hazel too")
    assert (asked.splitlines()[0], t.hurt) == ("Deal 2 damage to Hazel?", ["Odo"])
    assert "damage to Pip?" in await t.say("Gail: Odo takes 1 damage", "Ann: ha", "Gail: you too")
    assert await t.say("Gail: rat 1 attacks Odo", "Gail: Then it stares at Pip.", "Gail: Hazel too") == ""


@pytest.mark.parametrize(
    "lines",
    [
        ["Gail: the snake bites Hazel", "Cam: I cast heal on her"],
        ["Cam: Odo kneels beside Hazel and casts heal."],
    ],
)
async def test_a_healing_spell_is_for_the_friend_in_mind(evening, lines):
    t = await evening(*FIGHT)
    assert "💚 Hazel" in await t.say("Gail: Odo gets the heal spell", *lines)


@pytest.mark.parametrize("line", ["me too", "Odo grits his teeth and leaps across the gap."])
async def test_a_call_is_answered_by_an_echo_or_by_trying_the_feat(evening, line):
    t = await evening("mausritter")
    assert "Odo · DEX save" in await t.say("Gail: everyone make a DEX save", "Ann: rolling", f"Cam: {line}")


async def test_a_gm_may_strike_for_a_player_but_may_also_tell_of_their_blow(evening):
    t = await evening(*FIGHT)
    assert (await t.say("Gail: Hazel stabs rat 2")).startswith("Have Hazel attack rat 2?")
    assert "Hazel attacks rat 2" in await t.say("Gail: yes")
    assert await t.say("Ann: I stab the snake", "Gail: Pip stabs the snake") == ""


async def test_those_who_are_left_and_more_of_their_kind(evening):
    t = await evening(*FIGHT)
    await t.say("Gail: rat 2 bites Odo", "Gail: three more come running in", "Gail: yes")
    assert [foe.name for foe in t.game.standing_foes][-3:] == ["rat 3", "rat 4", "rat 5"]
    await t.say("Gail: The snake stays, but the others flee.")
    assert [foe.name for foe in t.game.standing_foes] == ["snake"]


async def test_a_cure_that_names_no_one_is_for_whoever_has_the_condition(evening):
    t = await evening("mausritter")
    await t.say("Gail: Odo is frightened", "Ben: I sing to him", "Gail: he is not frightened any more")
    assert t["Odo"].conditions == []


async def test_a_call_is_passed_on_after_its_roll(evening):
    t = await evening("mausritter")
    await t.say("Gail: odo dex", "Cam: 🎲", "Gail: you too hazel", "Gail: yes")
    assert t.called_on == ["Hazel"]


async def test_the_other_one_is_the_thing_that_is_left(evening):
    t = await evening("mausritter")
    await t.say(
        "Gail: On the sill are a whistle and a mirror.",
        "Ann: I take the whistle",
        "Ben: I take the other one",
    )
    assert t["Hazel"].items[-1].name == "mirror"
