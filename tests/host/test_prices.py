"""What the GM asks for a thing is what it costs, however the price was named."""

import pytest


async def spent(t, *lines):
    """What Pip paid, and the last thing in Pip's pack."""
    before = t["Pip"].pips
    await t.say(*lines)
    return before - t["Pip"].pips, t["Pip"].items[-1].name


@pytest.mark.parametrize(
    "offer",
    [
        ["Gail: The pedlar asks 7 pips for the kettle."],
        ["Gail: the pedlar wants 7 for the kettle"],
        ["Gail: The kettle is 7 pips."],
        ['Gail: The vole squints. "That kettle? Seven pips, and cheap at that."'],
        ["Gail: “Kettle's seven pips,” says the vole."],
        ["Ann: how much for the kettle", "Gail: 7 pips"],
        ["Ann: what does she want for that kettle?", "Gail: 7"],
    ],
)
@pytest.mark.parametrize("deal", ["I buy it", "I'll take it", "Pip pays up and takes the kettle."])
async def test_a_price_is_heard_in_narration_in_speech_and_in_an_answer(evening, offer, deal):
    assert await spent(await evening("mausritter"), *offer, f"Ann: {deal}") == (7, "kettle")


async def test_each_ware_keeps_its_own_price_after_another_is_sold(evening):
    t = await evening("mausritter")
    await t.say('Gail: "The kettle is 7 pips and the ladle is 3 pips."', "Ben: I buy the ladle")
    assert await spent(t, "Ann: I'll take the kettle") == (7, "kettle")


@pytest.mark.parametrize(
    ("offer", "deal", "price"),
    [
        ("The pedlar has kettles for 4 pips each.", "I buy one", 4),
        ("The pedlar wants 4 pips for a kettle.", "I'll buy three", 12),
        ("The pedlar wants 4 pips for the three kettles.", "I'll buy them", 4),
    ],
)
async def test_a_price_is_for_one_unless_several_were_offered_together(evening, offer, deal, price):
    paid, _ = await spent(await evening("mausritter"), f"Gail: {offer}", f"Ann: {deal}")
    assert paid == price


@pytest.mark.parametrize(
    "story",
    [
        "On the shelf are 9 pips and a mirror.",
        "A mirror worth 9 pips lies in the straw.",
        'A mirror lies there. "I will give you 9 pips for the mirror," says the vole.',
        'A mirror lies there. "He stole my mirror and 9 pips!" says the vole.',
        'A mirror lies there. "There is 9 pips in it if you find my son."',
        "A mirror hangs up there, and there are 9 pips for whoever dares.",
    ],
)
async def test_loot_and_rewards_are_no_prices(evening, story):
    assert await spent(await evening("mausritter"), f"Gail: {story}", "Ann: I take the mirror") == (
        0,
        "mirror",
    )


async def test_a_buyer_may_say_sold_or_name_a_lower_price(evening):
    t = await evening("mausritter")
    assert await spent(t, "Gail: The kettle is 7 pips.", "Ann: sold, one for me") == (7, "kettle")
    assert await spent(t, "Gail: The net is 9 pips.", "Ann: Pip buys the net for 6 pips.") == (6, "net")


async def test_a_bargain_is_struck_at_the_gms_last_price(evening):
    haggling = ("Gail: the kettle is 14", "Ann: 8", "Gail: 11 and no less", "Ann: deal")
    assert await spent(await evening("mausritter"), *haggling) == (11, "kettle")


async def test_a_toll_in_speech_is_paid(evening):
    paid, _ = await spent(
        await evening("mausritter"), 'Gail: The toad bars the way. "Six pips."', "Ann: I pay him"
    )
    assert paid == 6


async def test_to_pay_a_friend_and_take_a_thing_is_no_purchase(evening):
    t = await evening("mausritter")
    before = t["Odo"].pips
    assert await spent(t, "Gail: A mirror lies there.", "Ann: I pay Odo 3 pips and take the mirror") == (
        3,
        "mirror",
    )
    assert t["Odo"].pips == before + 3


@pytest.mark.parametrize(
    ("talk", "price"),
    [
        (["Ann: what does a lantern cost round here", "Gail: 17"], 17),
        (["Ann: lantern, how much?", "Gail: 17, take it or leave it"], 17),
        (["Ann: does she sell lanterns", "Gail: yep 17 pips"], 17),
        (["Gail: she has a lantern for 17"], 17),
        (["Gail: the vole has a lantern, wants 17"], 17),
        (["Ann: lantern for 12?", "Gail: she nods"], 12),
        (["Gail: the lantern is 17", "Ann: could she do 12", "Gail: she would"], 12),
        (["Gail: the lantern is 17", "Ann: could she do 12", "Gail: no chance"], 17),
        (["Gail: the lantern is 17", "Ann: could she do 12", "Gail: she laughs at you"], 17),
        (["Gail: the lantern is 17", "Ann: 8?", "Gail: she scowls. 15"], 15),
        (["Gail: the lantern is 17", "Ann: brb 5", "Gail: ok"], 17),
        (["Gail: the lantern is 17", "Ben: back in 10", "Gail: ok"], 17),
        (["Gail: the lantern is 17", "Ann: 12", "Ben: cheapskate", "Gail: 15 final"], 15),
    ],
)
@pytest.mark.parametrize("deal", ["deal", "ok I buy it", "fine, {price}"])
async def test_a_bid_is_the_price_only_once_the_gm_takes_it(evening, talk, price, deal):
    paid, thing = await spent(await evening("mausritter"), *talk, "Ann: " + deal.format(price=price))
    assert (paid, thing.removesuffix("s")) == (price, "lantern")


async def test_a_count_of_what_is_in_stock_is_no_price(evening):
    talk = ("Ann: any lanterns in the shed?", "Gail: 2", "Ann: I take a lantern")
    assert await spent(await evening("mausritter"), *talk) == (0, "lantern")


@pytest.mark.parametrize(
    "talk",
    [
        ["Gail: the vole offers 13 pips for Pip's sling"],
        ["Ann: what would she give me for the sling", "Gail: 13"],
        ["Gail: the vole offers 8 pips for the sling", "Ann: 20", "Gail: 13, her last offer"],
    ],
)
@pytest.mark.parametrize("deal", ["sold", "deal", "ok I sell it"])
async def test_a_thing_is_sold_for_what_was_offered(evening, talk, deal):
    t = await evening("mausritter")
    paid, _ = await spent(t, *talk, f"Ann: {deal}")
    assert paid == -13 and "sling" not in [item.name for item in t["Pip"].items]


async def test_an_offer_is_not_money_that_lies_there(evening):
    t = await evening("mausritter")
    assert (await spent(t, "Gail: the vole offers 13 pips for the sling", "Ann: I keep it"))[0] == 0


async def test_the_cheaper_of_two_wares(evening):
    talk = ("Gail: The net is 9 pips and the kettle is 7 pips.", "Ann: I buy the cheaper one")
    assert await spent(await evening("mausritter"), *talk) == (7, "kettle")


@pytest.mark.parametrize(
    ("talk", "paid"),
    [
        (["Gail: the fare is 3 pips a head", "Ann: we pay"], [3, 3, 3]),
        (["Gail: the fare is 3 pips a head", "Ann: I pay for all of us"], [9, 0, 0]),
        (["Gail: the fare is 9 pips", "Ann: we pay"], [3, 3, 3]),
        (["Ann: we pay 9 pips and everyone is happy"], [3, 3, 3]),
        (["Gail: everybody pays 6 pips on the way in"], [6, 6, 6]),
        (["Gail: the toad wants 8", "Ben: outrageous", "Ann: I pay her"], [8, 0, 0]),
        (["Gail: the toad wants 8 pips", "Ann: 5?", "Gail: he agrees", "Ann: I pay up"], [5, 0, 0]),
        (["Ann: I pay the piper a couple of pips"], [2, 0, 0]),
        (["Ann: I pay 4 pips for Odo's supper"], [4, 0, 0]),
        (["Gail: Pip gets 20 pips", "Ann: I give half to Odo"], [-10, 0, -10]),
    ],
)
async def test_who_pays_how_much(evening, talk, paid):
    t = await evening("mausritter")
    before = [each.pips for each in t.game.party]
    await t.say(*talk)
    assert [had - each.pips for had, each in zip(before, t.game.party, strict=True)] == paid


async def test_a_bid_that_the_gm_takes_off_a_character_is_no_wound(evening):
    t = await evening("mausritter")
    talk = ("Gail: the toad wants 20", "Ann: 6", "Gail: he takes 6 off you", "Gail: yes")
    assert (await spent(t, *talk))[0] == 6 and not t.hurt
