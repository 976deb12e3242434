"""Sentences, buttons and commands reach the engine, with the table's manners."""

import pytest

from adapters.messages import Sender, Span
from tests.host.conftest import foe, hero
from tests.rigs.host import Host

A_COST, A_CLEAN_SHOT = [3, 3], [5, 5]


async def test_a_first_action_needs_no_set_up(host):
    chat = host.group()
    await chat.say("Ann", "/new moves")
    said = await chat.say("Ann", "I shoot the goblin", dice=[*A_CLEAN_SHOT, 4])
    assert len(said.posts) == 1
    assert said.posts[0].post.reply_to == said.line
    assert (await hero(chat, "Ann")).hp == 21
    assert (await foe(chat, "goblin")).status == "dead"


@pytest.mark.parametrize("answer", ["3", "lose the ammo", "spend ammo", None])
async def test_a_cost_is_picked_by_number_words_or_button(chat, answer):
    (prompt,) = (await chat.say("Ann", "I shoot the ogre", dice=A_COST)).posts
    await (chat.say("Ann", answer, dice=[5]) if answer else chat.press("Ann", prompt, "ammo", dice=[5]))
    assert ((await hero(chat, "Rowan")).ammo, (await foe(chat, "ogre")).hp) == (2, 6)
    assert prompt.buttons == ()


async def test_a_button_is_its_owners_and_works_once(chat):
    (prompt,) = (await chat.say("Ann", "I shoot the ogre", dice=A_COST)).posts
    assert await chat.press("Ben", prompt, "ammo") == ""
    assert await chat.say("Ben", "3") == ""
    await chat.press("Ann", prompt, "ammo", dice=[5])
    assert await chat.press("Ann", prompt, "ammo") == ""
    assert chat.app.toasts == ["That choice is someone else's.", "", "That choice is closed."]
    assert (await hero(chat, "Rowan")).ammo == 2


@pytest.mark.parametrize("data", ["", "x", "a:b", ":", "1:²", "nonsense:0"])
async def test_a_made_up_button_does_nothing(chat, data):
    assert await chat.event("Ann", kind="press", buttons=(data,), receipt="r") == ""
    assert chat.app.toasts == ["That choice is closed."]


async def test_t4_a_choice_outlasts_talk_other_moves_and_a_restart(host, chat):
    await chat.say("Ann", "I shoot the ogre", dice=A_COST)
    assert await chat.say("Ann", "1 sec") == ""
    await chat.say("Ben", "I shoot the ogre", dice=[*A_CLEAN_SHOT, 3])
    host.restart()
    assert (await chat.say("Ann", "3", dice=[5])).startswith("▶️ Rowan's shot · Spend ammo")
    assert (await foe(chat, "ogre")).hp == 4


async def test_t4_the_gm_settles_a_choice_by_number_but_not_with_an_ok(led):
    await led.say("Ann", "I attack the ogre", dice=[6, 6])
    (prompt,) = led.posts[-1:]
    await led.say("Gail", "2", dice=[4])
    assert (await foe(led, "ogre")).hp == 6
    await led.say("Ben", "I attack the ogre", dice=[6, 6])
    assert await led.say("Gail", "ok") == ""
    assert prompt.buttons == ()


async def test_t1_t3_a_call_for_rolls_mentions_each_player_until_they_answer(led):
    (call,) = (await led.say("Gail", "everyone roll DEX at -1")).posts
    assert call.mentions == ["telegram:Ann", "telegram:Ben"]
    assert "= 7" in await led.say("Ann", "ok", dice=[3, 4])
    assert await led.say("Ann", "ok") == ""
    assert call.labels == ["Roll for Isolde"]
    assert "Waiting for Ben" in await led.say("Gail", "/scene")
    assert (await led.say("Gail", "nudge")).posts[0].mentions == ["telegram:Ben"]
    assert "= 10" in await led.say("Ben", "/roll", dice=[5, 5])
    assert await led.say("Gail", "/nudge") == "No one owes an answer."


async def test_t2_a_modifier_in_reply_amends_the_move_and_keeps_its_dice(led):
    (result,) = (await led.say("Ann", "I roll DEX", dice=[4, 3])).posts
    said = await led.say("Gail", "-2, he is blocking you", reply_to=result.id)
    assert "amended" in said
    assert "= 6" in said
    assert (await hero(led, "Rowan")).xp == 1


async def test_t2_a_modifier_on_its_own_waits_where_all_can_see(led):
    await led.say("Gail", "-2, he is blocking you")
    assert "Kept for the next roll: −2" in await led.say("Ben", "/scene")
    assert "= 6" in await led.say("Ann", "I roll DEX", dice=[4, 3])


async def test_t8_a_blow_that_was_just_dealt_is_only_offered_again(led):
    await led.say("Ann", "I attack the ogre", dice=[3, 3, 2, 1])
    assert (await hero(led, "Rowan")).hp == 16
    (offer,) = (await led.say("Gail", "the ogre hits Rowan")).posts
    assert (await hero(led, "Rowan")).hp == 16
    await led.press("Gail", offer, "Yes", dice=[1])
    await led.say("Gail", "the ogre hits Rowan", dice=[1])
    assert (await hero(led, "Rowan")).hp == 6


async def test_t10_a_risk_is_offered_a_roll_only_with_no_gm_or_if_the_table_wants(chat):
    assert "risky" in await chat.say("Ann", "I sneak past the guard")
    await chat.say("Gail", "I'm the GM")
    assert await chat.say("Ben", "I sneak past the guard") == ""
    await chat.say("Gail", "/settings offer-rolls on")
    assert "risky" in await chat.say("Ben", "I sneak past the guard")


async def test_t11_the_past_tense_counts_with_a_name_or_for_those_who_switch_it_on(chat):
    await chat.say("Ann", "/appear troll")
    assert await chat.say("Ann", "I lunged at the troll") == ""
    assert "Rowan attacks" in await chat.say("Ann", "Rowan lunged at the troll", dice=[3, 3, 1, 1, 1])
    await chat.say("Ann", "/settings past-tense on")
    assert await chat.say("Ben", "I lunged at the troll") == ""
    await chat.say("Ann", "undo")
    assert "Rowan attacks" in await chat.say("Ann", "I lunged at the troll", dice=[3, 3, 1, 1, 1])


async def test_a_sure_move_is_played_and_the_open_one_after_it_asked_about(chat):
    await chat.say("Ann", "/appear troll")
    await chat.say("Ann", "/appear 2 goblins")
    said = await chat.say("Ann", "I shoot the troll, then I stab the goblin", dice=[6, 6, 1])
    assert "Rowan shoots the troll" in said
    assert said.posts[-1].labels[:2] == ["1 goblin 1", "2 goblin 2"]


async def test_t13_a_player_changes_their_own_sheet_and_nothing_of_the_gms(led):
    before = await led.game()
    await led.say("Ann", "three goblins appear")
    await led.say("Ann", "set Isolde's HP to 1")
    assert "for the GM" in await led.say("Ann", "/appear 3 goblins")
    assert "Only the GM" in await led.say("Ann", "/as Isolde attack goblin")
    assert await led.game() == before
    assert "21 → 12" in await led.say("Ann", "set my HP to 12")


async def test_the_gm_speaks_for_an_absent_player_who_is_asked_any_choice(led):
    said = await led.say("Gail", "/as Isolde shoot ogre", dice=A_COST)
    assert "Isolde shoots the ogre" in said
    assert said.posts[0].mentions == ["telegram:Ben"]


async def test_an_unclear_target_is_asked_and_its_number_still_answers_after_other_talk(chat):
    await chat.say("Ann", "two bandits appear")
    assert "Attack whom?" in await chat.say("Ann", "I attack the bandit")
    assert await chat.say("Ann", "anyone up for pizza on friday") == ""
    assert "attacks bandit 2" in await chat.say("Ann", "2", dice=[3, 3, 1, 1])


async def test_a_correction_keeps_the_dice_and_a_repeat_does_not(store):
    chat = Host(store, keyed=True).group()
    for line in ["/new moves", "/appear troll", "/appear ogre", "I'm Rowan"]:
        await chat.say("Ann", line)
    first = (await chat.say("Ann", "I shoot the troll")).splitlines()[1]
    corrected = await chat.say("Ann", "no, the other one")
    assert corrected.splitlines()[1:3] == ["🏹 Rowan shoots the ogre", first]
    await chat.say("Ann", "undo")
    assert first in await chat.say("Ann", "I shoot the troll")
    assert len({await chat.say("Ann", "/roll 1d1000000") for _ in range(3)}) > 1


async def test_again_and_me_too_repeat_the_last_move(chat):
    await chat.say("Ann", "I shoot the troll", dice=[*A_CLEAN_SHOT, 2])
    assert "Isolde shoots the troll" in await chat.say("Ben", "me too", dice=[*A_CLEAN_SHOT, 2])
    assert "Rowan shoots the troll" in await chat.say("Ann", "again", dice=[*A_CLEAN_SHOT, 2])


async def test_undo_names_a_later_move_that_built_on_it_and_the_gm_may_undo_both(led):
    await led.say("Gail", "a troll appears")
    (result,) = (await led.say("Ann", "I shoot the troll", dice=[*A_CLEAN_SHOT, 4])).posts
    await led.say("Ben", "I shoot the troll", dice=[*A_CLEAN_SHOT, 4])
    assert "Isolde's shot came after Rowan's shot" in await led.say("Ann", "undo")
    assert (await foe(led, "troll")).hp == 14
    await led.say("Gail", "undo", reply_to=result.id)
    assert "troll 20/20 HP" in (await led.say("Gail", "yes")).casefold().replace("hp", "HP")


async def test_a_player_cannot_undo_anothers_move(led):
    (result,) = (await led.say("Ann", "set my hp to 3")).posts
    assert "your own last move" in await led.say("Ben", "/undo", reply_to=result.id)
    assert (await hero(led, "Rowan")).hp == 3


async def test_inline_rolls_are_rolled_and_wiki_links_are_not(chat):
    assert (await chat.say("Ann", "that costs [[1d6]] or [[2D4]] coins", dice=[6, 1, 2])).count("🎲") == 2
    assert await chat.say("Ann", "see [[Dungeon Delving]]") == ""


async def test_roll_takes_a_stat_as_well_as_dice(chat):
    assert "4+3 +1 DEX = 8" in await chat.say("Ann", "/roll dex", dice=[4, 3])
    assert "(4+3) + 1 DEX = 8" in await chat.say("Ann", "/r 2d6+dex", dice=[4, 3])
    assert "“banana” is not dice" in await chat.say("Ann", "/roll banana")
    assert "Rowan attacks the orc" in await chat.say("Ann", "/roll to attack the orc", dice=[1, 1, 1])
    assert "“clear” is not dice" in await chat.say("Ann", "/roll clear")


async def test_forwards_quotes_and_code_never_act(chat):
    assert await chat.say("Ann", "I shoot the goblin", inert=True) == ""
    assert await chat.say("Ann", "/roll d6", inert=True) == ""
    for style in ("quote", "code"):
        assert await chat.say("Ann", (Span(text="I shoot the goblin", styles=(style,)),)) == ""


async def test_an_edit_never_rolls_twice_but_one_that_makes_an_action_is_offered(chat):
    rolled = await chat.say("Ann", "I shoot the ogre", dice=[*A_CLEAN_SHOT, 2])
    assert await chat.edit("Ann", rolled, "I shoot the ogre!") == ""
    talk = await chat.say("Ben", "I should the ogre")
    (offer,) = (await chat.edit("Ben", talk, "I shoot the ogre")).posts
    assert "Isolde shoots" in await chat.press("Ben", offer, "Yes", dice=[*A_CLEAN_SHOT, 2])
    assert await chat.edit("Ben", talk, "I shoot the ogre twice") == ""


async def test_an_anonymous_sender_is_told_why_they_cannot_play(chat):
    anonymous = Sender(account=None, name="The group")
    assert "anonymous" in await chat.say(None, "I shoot the goblin", sender=anonymous)
    assert len((await chat.game()).party) == 2


async def test_a_display_name_gains_nothing(led):
    assert "for the GM" in await led.say("Ben", "/appear dragon", shown_as="Gail")
    assert "Isolde" in await led.say("Ben", "/sheet text", shown_as="Ann")


async def test_limits_are_refused_clearly(host, chat):
    assert "over 4,096 characters" in await chat.say("Ann", "I shoot the goblin " + "really " * 600)
    assert "50 foes at most" in await chat.say("Ann", "/appear 51 rats")
    assert "at most" in await chat.say("Ann", "/set hp 99999999999")
    host.services.flood.per_minute = 2
    said = [await chat.say("Ben", "/party", sent=600.0 + second) for second in range(4)]
    assert ["Rowan" in each for each in said] == [True, True, False, False]
    assert "2 moves and commands a minute" in said[2]
    assert said[3] == ""
    assert "Rowan" in await chat.say("Ann", "/party", sent=605.0)
    assert "Rowan" in await chat.say("Ben", "/party", sent=660.0)
