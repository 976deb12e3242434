# Phrases that shape a clause, wherever they stand.
markers:
  me: i, me, let me, my character, my mouse, my pc
  we: >-
    we, let us, we all, let us all, we both, we each, party, the party, the whole party, our party, the group,
    the whole group, our group, the mice, the team, the gang, the squad, the company, everyone, everybody, all of us,
    both of us, the three of us, the four of us, the three of them, the four of them, they all, all three of them, all four of them,
    the companions, the friends, the three friends, the three companions, the heroes, the three mice
  everyone: >-
    everyone, everybody, the party, the whole party, party, you all, all of you, each of you, you each, you both,
    both of you, you guys, you lot, you three, you, us, we, we all, we each, all of us, the group, the mice, all mice,
    all three of you, the three of you, the lot of you, every one of you, you two, between you, the whole group, the group,
    every mouse, each mouse, everyone else, all players, the players, you mice, each of the mice, all the mice, all of the mice, all three mice, all three, all four of you, all round, your all
  excepting: except, except for, but, bar, besides, apart from, aside from, other than
  somebody: >-
    one, guy, dude, fellow, fella, thing, creature, beast, monster, enemy, foe, opponent, target, bastard, fucker,
    motherfucker, sucker, bugger, brute, fiend, attacker, asshole, jerk, son of a bitch, bitch, critter, vermin,
    baddie, bad guy, git, blighter, wretch, scum, leader, boss, gal, lady, woman, man, person, chap, bloke, lad, boy,
    boi, buddy, goon, mook, minion, henchman, lackey, creep, freak, punk, prick, dick, shithead, abomination, horror,
    undead, caster, straggler, assailant, adversary, villain

  escort: with, followed by, flanked by, leading, accompanied by, trailed by, along with, and behind him, and behind her, and behind it
  the_other: the other, the other one, the other thing
  the_rest: the rest, the rest of them, the others, the survivors
  the_same: the same, the same amount, as much, likewise
  unit: ft, feet, foot, yard, yards, metre, metres, meter, meters, inch, inches, mile, miles, paces, legged, headed, eyed, armed
  musing: >-
    consider, considers, considered, think about, thinks about, thought about, thinks of, thought of, contemplates, is tempted to,
    am tempted to, would like to, would love to, dreams of, longs to
  depicting: shows, showing, depicts, depicting, in it, in which
  depiction: embroidery, tapestry, mural, painting, fresco, mosaic, carving, carvings, engraving, stained glass, legend, ballad, dream, vision
  everything: everything, the lot, all of it, it all, them all, all of them, all that, all 3, all 4, both of them, the whole lot, the rest, the loot
  price_query: >-
    how much for, how much is, how much are, how much does, how much do, how much would, price of, price on, price for, want for,
    asking for, charge for, charging for, take for, how dear, how pricey, how expensive
  costing: go for, going for, cost, costs
  offer_query: give me for, give us for, get for, pay me for, pay for my, offer for, offer me for, take my, buy my, would fetch
  stock_query: >-
    any, do they have, does he have, does she have, he got, she got, they got, he sell, she sell, they sell, anyone sell, for sale
  assenting: nod, nods, agrees, accepts, he would, she would, he will, she will, works, takes it, fair
  rewarding: reward, bounty, wage, prize, offer, offers, give you, pay you, will pay
  worth: worth, worth about, worth around, worth maybe, worth at least, worth a good, valued at, value, takes up, fills
  taking_the_roll: >-
    my save, her save, his save, their save, that save, the save, my roll, her roll, his roll, the roll, that roll, the dice,
    mine too, here is mine, here goes, here we go, wish me luck, come on dice, on it, doing it
  agreeing: deal, done deal, it is a deal, sold, done, bought, you have a deal
  handing: here you go, there you go, here you are, all yours, it is yours, catch, have mine, have it, take it, take mine, here
  restating: >-
    it is, its, it should be, that should be, should be, it is meant to be, its meant to be, that is meant to be, meant to be,
    i am on, i am at, mine is, mine should be
  my_own: mine, what is mine, what about mine, what about me, how about mine
  likewise: too, as well, also, same, likewise, ditto, so does, so do, so is, so are, and then, and one for
  once_more: another, another one, a second one, one more, once more, same spell, same attack, same again, back at
  echoing: me too, me as well, same, same here, ditto

  # Before the verb. These leave it a deed done now.
  intent: >-
    will, shall, am, are, is, be, going to, about to, want to, want, wish to, would like to, should like to, try to, try and, trying to,
    try, attempt to, attempting to, decide to, choose to, proceed to, start to, begin to, continue to, keep, go to,
    go and, go ahead and, go, move to, move in to, might as well, may as well, time to, it is time to, time for,
    use my action to, use my bonus action to, use my reaction to, use my turn to
  negation: >-
    not, do not, does not, did not, will not, can not, never, no longer, refuse to, no way, rather not, no need to,
    without, instead of, rather than, neither, nobody, no one, nor, pretend to, threaten to
  unreal: >-
    would, might, could, may, can, should, must, need to, almost, nearly, plan to, hope to, mean to, intend to,
    ready to, prepare to, able to, usually, always, often, sometimes, like to, love to, get to, either
  bygone: was, were, had, have been, has been, did, used to, already, tried to, wanted to, meant to
  proposal: >-
    should we, shall we, should i, shall i, can we, could we, can i, could i, may i, how about, how about we,
    how about i, what about, what if we, why do not we, we should, we could, we need to, maybe, perhaps, do we, do we want to,
    do you want to, anyone want to, who wants to, anyone up for, i suggest we, i say we, i vote we, i think we,
    i think we should
  filler: >-
    hell, true, fair, fair enough, smh, pff, aw, yikes, fine, you know what, ok, k, alright, all right, right, well, so, now, then, yeah, yes, yep, yup, ya, yea, sure, fine, oh, ooh, ah, eh, hmm, hm,
    welp, anyway, anyways, actually, just, also, first, next, finally, again, once more, still, simply, definitely,
    really, instead, please, i think, i guess, i suppose, i mean, you know, screw it, fuck it, whatever, in that case,
    for my turn, on my turn, this turn, this round, this time, for my action, as a bonus action, for my bonus action,
    my turn, meanwhile, suddenly, after that, and, hey, yo, guys, cool, great, nice, good, no, nah, nope, wait, sorry,
    oops, whoops, damn, ugh, lol, haha, lmao, like, never mind, ouch, oof, wow, yay, ding, omg, all, both, gm, dm, bot,
    plainroll, fucking, hold on, hang on, my bad, oh no, thanks, hello, hi, real quick, quick
  praise: nice, good, great, cool
  # Padding that may also follow a move.
  trailer: >-
    please, thanks, thank you, ta, cheers, lol, lmao, haha, hahaha, ok, then, now, right now, i guess, i think, i suppose, again,
    too, as well, guys, folks, everyone, though, anyway, real quick, for me, for now, if i can, if possible, if i may,
    if that is ok, why not, btw, first, here, this time, instead, bot, gm, boss, mate, chief, sorry, oops, already, finally, anyone,
    obviously, of course, tbh

  condition: >-
    if, unless, in case, as soon as, whenever, when, once i, once we, once you, once he, once she, once it, once they,
    once the, suppose, assuming, as long as, imagine, hypothetically, let us say, every time, each time, whether,
    otherwise, or else, for example, after we, after the
  no_condition: >-
    see if, see whether, check if, as if, even if, know if, sure if, sorry if, if you please, go after, goes after, going after, run after,
    runs after, chase after, chases after
  elsewhen: >-
    tomorrow, later, after this, next turn, next round, next time, next session, next week, someday, one day,
    eventually, soon, in a bit, in a minute, afterwards, yesterday, earlier, last time, last turn, last round,
    last session, last week, last night, ago, every turn, every round, every day, every night, all the time, irl,
    in real life, not yet
  retraction: >-
    just kidding, jk, kidding, joking, never mind, scratch that, not really, or not, actually no, wait no, no wait,
    on second thought, decides against, decide against, thinks better of it, think better of it
  scaling: halved, doubled, tripled, for half, half damage, double damage
  rewording: i mean, i meant, or rather, make that
  correction: i meant, i mean to, no wait, wait no, scratch that, correction, actually no, no actually, my mistake
  # What may stand in a follow-up besides its slots.
  amending: >-
    on, at, to, with, using, use, the, a, my, it, but, and, is, was, that, be, for, against, rather, actually, no, one, i

  "yes": >-
    yes, yeah, yep, yup, ya, yea, yah, ye, y, aye, ok, k, sure, alright, all right, fine, do it, go ahead, go for it,
    go, go on, of course, absolutely, definitely, sounds good, why not, let us do it, let us go, roll it, roll, rolling,
    hell yes, hell yeah, affirmative, agreed, confirm, correct, indeed, please do, on it, here goes, here we go, here goes nothing, will do, rolling it, i do, i will, sure thing, deal
  "no": >-
    no, nope, nah, naw, no way, not now, do not, never mind, cancel, pass, skip, skip it, negative, i do not, i will not,
    not really, better not, rather not, i would rather not, i will pass, forget it, leave it, not this time, i am good

# Lines that lean on an earlier move. What follows the template may change its slots.
follow_ups:
  repeat:
    - "[(do|try|roll) (it|that)|go|try|roll] again"
    - "[do] [the] same ((thing|move|attack) [again]|again|as before|as last time|on|at|to|for|with)"
    - "once (more|again)|one more [time]|repeat [that|it]|keep (going|at it)|another one"
  echo:
    - "me (too|as well|three)|same [here|for (me|{_:own})]|ditto [for {_:own}]|so (do|will) i|[same ,] one for me [too]"
  copy:
    - "(follow|follows) suit|(do|does|doing) (the same [thing]|likewise)|[same , i will] roll that too|so does {_:own}|same but|what (he|she|they) said"
  extend:
    - "{anyone} [,] (too|as well|also|likewise|same)|you too [,] {friend}|{anyone} [, ... ,] (take|get|suffer) the same"
    - "(and|then) [then] {anyone}"
    - "(same|ditto|likewise) [goes] (for|to) {anyone}|so (does|do|is|are) ({anyone}|{plainly_them})"
    - "({present}|{plainly_them}) ((do|does) (the same|likewise)|follow suit) [(to|on|with) {ally}]|does the same to {ally}"
  correct:
    - "(no|nope|oops|sorry|wait|actually|whoops|correction) [,] [no|sorry|wait|actually] [,]"
    - "(meant|mean) [to (say|use|hit|attack|target|shoot)]|make (it|that)|(change|switch) (it|that|target) to"
    - "(that|it) was [meant] for"
    - "(that|it) (should|was meant to|was supposed to) (be|have been)|should (be|have been)"
    - "wrong (one|target|weapon|{_:kind}) [,] [i meant]|not ({_:foe}|{_:weapon}|that one) , [i meant]"
