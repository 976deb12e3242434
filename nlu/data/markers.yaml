# Phrases that shape a clause, wherever they stand.
markers:
  me: i, me, let me, my character, my mouse, my guy, my pc, me i
  we: >-
    we, let us, we all, let us all, we both, the party, the whole party, the group, the mice, everyone, everybody,
    all of us, party, our party, our group, the gang, we three, the three of us, we each
  everyone: >-
    everyone, everybody, the party, the whole party, party, you all, all of you, each of you, you each, you both,
    both of you, you guys, you lot, you three, you, us, we, we all, we each, all of us, the group, the mice, all mice,
    every mouse, each mouse, everyone else, all players, the players, you mice
  somebody: >-
    one, guy, dude, fellow, fella, thing, creature, beast, monster, enemy, foe, opponent, target, bastard, fucker,
    motherfucker, sucker, bugger, brute, fiend, attacker, asshole, jerk, son of a bitch, bitch, critter, vermin,
    baddie, bad guy, git, blighter, wretch, scum, leader, boss

  # Before the verb. These leave it a deed done now.
  intent: >-
    will, shall, am, are, is, going to, want to, want, would like to, would love to, like to, try to, try and, trying to,
    try, attempt to, attempting to, decide to, choose to, opt to, proceed to, start to, begin to, start, begin,
    continue to, continue, keep, go to, go and, go ahead and, go ahead, go, move to, move in to, go in to, will to,
    might as well, may as well, my move is to, my action is to, my action is, my move is, what i do is, what i am going to do is,
    what i want to do is, what i would like to do is, what i will do is,
    time to, it is time to, time for, it is time for, do my best to, about to, wish to, use my action to,
    use my turn to, take the chance to, take the opportunity to, have decided to, make an attempt to, be
  negation: >-
    not, do not, does not, did not, will not, can not, never, no longer, refuse to, no way, rather not, no need to,
    no point, decide not to, decide against, fail to, forget to, hesitate to, stop short of, without, instead of,
    rather than, neither, nobody, no one, nor, hold off, avoid, resist the urge to, pretend to, threaten to, unable to
  unreal: >-
    would, might, could, may, can, should, must, need to, almost, nearly, plan to, planning to, plan on, hope to,
    mean to, intend to, tempted to, ready to, prepare to, get ready to, preparing to, wait to, waiting to, able to,
    usually, always, often, sometimes, normally, rarely, generally, love to, hate to, get to, thinking of,
    thinking about, think about, consider, considering, supposed to, eventually, ever
  bygone: was, were, had, have been, has been, did, used to, already, tried to, wanted to, meant to
  proposal: >-
    should we, shall we, should i, shall i, can we, could we, can i, could i, may i, how about, how about we,
    how about i, what about, what if we, why do not we, why not, we should, we could, we need to, we might want to,
    we ought to, we had better, we better, we would better, maybe, perhaps, do we, do we want to, do you want to,
    do you guys want to, you guys want to, anyone want to, does anyone want to, anyone else want to, who wants to,
    anyone up for, anyone need, anyone else need, does anyone need, is it time for, is it time to, i suggest, i suggest we, i suggest that we, i say we, i vote we, i vote, i propose we,
    i think we should, i think we need to, i should, we should probably, is it ok if i, is it ok if we, mind if i,
    would it be possible to, is it possible for me to, am i able to, are we going to, what say we, what do you say we, want me to, do you want me to, you all want to, you want to, have to, have got to, got to, we have to, we have got to, we got to, anyone for, fancy, we really need to
  filler: >-
    ok, k, alright, all right, right, well, so, now, then, yeah, yes, yep, yup, ya, yea, sure, fine, oh, ah, aw, um,
    uh, er, erm, hmm, hm, welp, anyway, anyways, actually, just, also, first, next, finally, again, once more, once again,
    still, simply, quickly, basically, definitely, totally, really, probably, obviously, immediately, instead, please,
    i think, i guess, i suppose, i reckon, i mean, you know, you know what, screw it, fuck it, sod it, whatever,
    in that case, for my turn, on my turn, this turn, this round, this time, for my action, as my action, with my action,
    as a bonus action, for my bonus action, bonus action, my turn, meanwhile, suddenly, at last, after that, and,
    hey, yo, guys, cool, great, nice, good, no, nah, nope, wait, sorry, oops, damn, ugh, lol, haha, lmao, like,
    kind of, sort of, never mind, stabby, ouch, ow, oof, yikes, whoa, wow, yay, phew, ding, rip, huh, omg, ah well, dang, straight up, right away, at once, all, both, gm, dm, bot, plainroll, fucking, freaking, frigging, bloody well, go on and, awesome, perfect, of course, for now, regular, straight, hold on, hang on, point blank, reckless, without hesitation, without hesitating,
    without a word, without warning, without thinking, without a second thought, no more talk, no choice, enough, f it
  praise: nice, good, great, awesome, perfect
  # Padding that may also follow a move.
  aside: >-
    please, thanks, thank you, lol, lmao, haha, hahaha, ok, then, now, right now, i guess, i think, i suppose, again,
    too, as well, guys, folks, everyone, though, anyway, real quick, for me, for now, if i can, if possible, if i may,
    if that is ok, if that is alright, if that is cool, if that is fine, if you do not mind, if we can, if so,
    if that works, why not, btw, yolo, first, here, this time, instead, bot, gm, sorry, oops, already, finally, mate, man, anyone, or nah, or what, just in case, no cap, period, full stop, exclamation mark, fr, tbh, ngl, wish me luck, i reckon
  manner: >-
    two handed, one handed, point blank, full force, full power, head on, one more time, one last time, a second time,
    this time, a bit, a little, a while, a few times, a couple times, a couple of times, three times, two times,
    the same way, good, clean, blind, nice and hard, upwards, downwards, sideways, high, low, deep, center, centre, some more, no matter, regardless, reckless, one more
  resuming: >-
    going to attack, going to shoot, going to cast, going to stab, time to, should we, shall we, can i, can we,
    you find, you see, you spot, you take, you get, you gain, you lose, you each, you all
  heading: action, ic, turn, move, ok, me, edit, also, attack, roll, next, then
  now: now, for now, right now, this turn, this time, this round, today
  query: ok, right, yeah, what, who, how, which, can, do, does, is, are, any

  condition: >-
    if, unless, in case, as soon as, whenever, when, once i, once we, once you, once he, once she, once it, once they,
    once the, once this, once that, suppose, supposing, assuming, provided, providing, as long as, so long as, imagine,
    hypothetically, in theory, theoretically, let us say, say i, say we, every time, each time, the moment, the second it,
    should it, should the, should he, should they, whether, otherwise, or else, for example, for instance, eg, other game, other group, other campaign, old campaign, last campaign, one time, this one time, after we,
    depending, plan :, the plan is, my plan is, our plan is, in the event
  no_condition: >-
    see if, check if, as if, even if, wonder if, ask if, know if, care if, matter if, sure if, sorry if, see whether,
    when it is not looking, when he is not looking, when she is not looking, just when, just as soon as
  elsewhen: >-
    tomorrow, later, later on, hours a night, hours a day, after this, after the fight, after the battle, after combat, next turn, next round, next time, next session, next week, next game, my next turn,
    someday, some day, one day, eventually, soon, in a bit, in a minute, in a moment, in a second, afterwards, afterward,
    yesterday, earlier, last time, last turn, last round, last session, last week, last night, last game, ago,
    every turn, every round, every day, every night, all the time, at some point, this weekend, on monday, on tuesday,
    on wednesday, on thursday, on friday, on saturday, on sunday, in real life, irl, not yet, in my dream, next year
  # These put off only the deed that they follow.
  deferral: >-
    after the, after it, after you, after he, after she, after they, after dinner, at dawn, at midnight, at sunrise,
    at nightfall, in the morning, usually, normally, always, often, sometimes, for a living, per night, each night, these days, lately, a lot, every so often
  retraction: >-
    and miss, but miss, but it misses, but he misses, but she misses, just kidding, jk, kidding, joking, never mind, scratch that, not really, or not, actually no, wait no, no wait,
    in my dreams, in my head, in my mind, psych, sike, said no one, on second thought, on second thoughts
  rewording: i mean, i meant, or rather, make that
  correction: i meant, i mean to, no wait, wait no, scratch that, correction, actually no, no actually, my mistake
  # Nouns that are neither foes nor things, whatever the verb: "attack the problem", "cast a glance".
  abstract: >-
    problem, issue, question, idea, argument, point, task, list, day, morning, night, time, deal, pose, chord, match,
    glance, look, gaze, eye, shadow, doubt, vote, mind, smile, wink, grin, glare, stare, insult, word, kiss, shade, party,
    air, sky, ground, floor, moon, breeze, food, meal, cake, pie, bread, steak, stew, soup, buffet, plate, dessert,
    chore, pile, mess, paperwork, essay, price, cost, budget, tyre, tire, picture, scene, wedding, pool, ball, line, lot, abuse,
    fire, riddle, puzzle, pub, bar, shop, whisky, whiskey, beer, wine, herself, himself, myself, themselves, itself
  # Nouns that make a blow a figure of speech: "I hit him with a question", "I beat her at cards".
  figurative: >-
    question, pun, joke, conversation, debate, argument, cards, chess, dice game, karaoke, abuse, insult, compliment,
    kindness, logic, facts, sarcasm, proposal, riddle, playfully, jokingly, verbally, metaphorically, mentally, friendly,
    affectionately, some slack, mid sentence, the news, the truth, the bill
  gesture: >-
    look, glance, glare, stare, wink, smile, grin, smirk, scowl, frown, nod, thumbs up, kiss, text, link, gold, coin,
    loose, free, prisoner
  # Places and things that make a deed risky.
  peril: >-
    chasm, ledge, cliff, pit, lava, ravine, gorge, abyss, precipice, crevasse, rooftop, roof, rafter, tightrope, rope bridge,
    clothesline, drainpipe, gutter, rapids, torrent, flooded, quicksand, trap, mousetrap, tripwire, snare, spikes,
    flames, icy, slippery, crumbling, rickety, rotten, collapsing, fraying, narrow, sheer, burning, chandelier, moat
  # What may stand in a follow-up besides its slots.
  amending: >-
    on, at, to, with, using, use, the, a, my, it, but, and, is, was, that, be, for, against, rather, actually, no, one, i

  "yes": >-
    yes, yeah, yep, yup, ya, yea, yah, ye, y, aye, ok, k, sure, alright, all right, fine, do it, go ahead, go for it,
    go on, of course, absolutely, definitely, sounds good, why not, let us do it, let us go, roll it, roll, rolling,
    hell yes, hell yeah, affirmative, agreed, confirm, correct, indeed, please do, i do, i will, sure thing, deal
  "no": >-
    no, nope, nah, naw, no way, not now, do not, never mind, cancel, pass, skip, skip it, negative, i do not, i will not,
    not really, better not, rather not, i would rather not, i will pass, forget it, leave it, not this time, i am good

# Lines that lean on an earlier move. What follows the template may change its slots.
follow_ups:
  repeat:
    - "[(do|try) (it|that)|go|try] again"
    - "[do] [the] same [thing|move|attack] [again|as before|as last time]"
    - "once (more|again)|one more [time]|repeat [that|it]|keep (going|at it)|another one"
  copy:
    - "me too|me as well|me three|same here|same for me|ditto|likewise|so (do|will) i|i (do|will) too"
    - "do the same [thing]|follow suit"
  correct:
    - "(no|nope|oops|sorry|wait|actually|whoops|correction) [,] [no|sorry|wait|actually] [,]"
    - "(meant|mean) [to (say|use|hit|attack|target|shoot)]|make (it|that)|(change|switch) (it|that|target) to"
    - "(that|it) (should|was meant to|was supposed to) (be|have been)|should (be|have been)"
    - "wrong (one|target|weapon|{_:kind}) [,] [i meant]|not ({_:foe}|{_:weapon}|that one) , [i meant]"
