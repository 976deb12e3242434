# Phrases that shape a clause, wherever they stand.
markers:
  me: i, me, let me, my character, my mouse, my guy, my pc, me i
  we: >-
    we, let us, we all, let us all, we both, the party, the whole party, the group, the mice, everyone, everybody,
    all of us, party, our party, our group, the gang, we three, the three of us, we each, the squad, whole squad,
    the whole squad, the whole group, the whole gang, the team, the crew, the company, the companions, all three of us,
    both of us, we two, the lot of us, all the mice, whole party, the mice all, our little band, our band,
    the fellowship, we lot
  everyone: >-
    everyone, everybody, the party, the whole party, party, you all, all of you, each of you, you each, you both,
    both of you, you guys, you lot, you three, you, us, we, we all, we each, all of us, the group, the mice, all mice,
    every mouse, each mouse, everyone else, all players, the players, you mice
  somebody: >-
    one, guy, dude, fellow, fella, thing, creature, beast, monster, enemy, foe, opponent, target, bastard, fucker,
    motherfucker, sucker, bugger, brute, fiend, attacker, asshole, jerk, son of a bitch, bitch, critter, vermin,
    baddie, bad guy, git, blighter, wretch, scum, leader, boss, gal, lady, woman, man, person, chap, bloke, lad, boy,
    boi, buddy, goon, mook, minion, henchman, lackey, creep, freak, punk, prick, dick, shithead, abomination, horror,
    undead, caster, straggler, assailant, adversary, villain

  # Before the verb. These leave it a deed done now.
  intent: >-
    will, shall, am, are, is, going to, want to, want, would like to, like to, try to, try and, trying to, try,
    attempt to, attempting to, decide to, choose to, opt to, proceed to, start to, begin to, start, begin, continue to,
    continue, keep, go to, go and, go ahead and, go ahead, go, move to, move in to, go in to, will to, might as well,
    may as well, my move is to, my action is to, my action is, my move is, what i do is, what i am going to do is,
    what i want to do is, what i would like to do is, what i will do is, time to, it is time to, time for,
    it is time for, do my best to, about to, wish to, use my action to, use my turn to, take the chance to,
    take the opportunity to, have decided to, make an attempt to, be, spend my turn, spend my whole turn,
    spend my action, spend the round, use my turn, use my action, use my bonus action to, use my reaction to,
    use my movement to, spend my turn to, would just like to, am about to, fixing to, go for it and, go back to,
    get back to, resume, carry on, keep on, run and, come and, seek to, endeavour to, elect to, resolve to, make to,
    go on to, waste no time, do not hesitate to, can not help but, have no choice but to, strain to, struggle to,
    essay to, venture to, hasten to, be sure to, make sure to, see if i can, high time to, take a moment to,
    take a second to, cash in my xp to, spend my xp to, use my xp to, please to, will go to, my last action is,
    my next action is, my first action is, my bonus action is, my turn is
  negation: >-
    not, do not, does not, did not, will not, can not, never, no longer, refuse to, no way, rather not, no need to,
    no point, decide not to, decide against, fail to, forget to, hesitate to, stop short of, without, instead of,
    rather than, neither, nobody, no one, nor, hold off, avoid, resist the urge to, pretend to, threaten to, unable to
  unreal: >-
    would, might, could, may, can, should, must, need to, almost, nearly, plan to, planning to, plan on, hope to,
    mean to, intend to, tempted to, ready to, prepare to, get ready to, preparing to, wait to, waiting to, able to,
    usually, always, often, sometimes, normally, rarely, generally, love to, hate to, get to, thinking of,
    thinking about, think about, consider, considering, supposed to, eventually, ever, dream of, long to, yearn to,
    itch to, itching to, dying to, promise to, vow to, swear to, offer to, learn to, learning to, know how to,
    forgot to, seem to, appear to, afraid to, scared to, allowed to, expect to, look forward to, either, come to,
    comes to, willing to, happy to, prepared to
  bygone: was, were, had, have been, has been, did, used to, already, tried to, wanted to, meant to
  proposal: >-
    should we, shall we, should i, shall i, can we, could we, can i, could i, may i, how about, how about we,
    how about i, what about, what if we, why do not we, why not, we should, we could, we need to, we might want to,
    we ought to, we had better, we better, we would better, maybe, perhaps, do we, do we want to, do you want to,
    do you guys want to, you guys want to, anyone want to, does anyone want to, anyone else want to, who wants to,
    anyone up for, anyone need, anyone else need, does anyone need, is it time for, is it time to, i suggest,
    i suggest we, i suggest that we, i say we, i vote we, i vote, i propose we, i think we should, i think we need to,
    i should, we should probably, is it ok if i, is it ok if we, mind if i, would it be possible to,
    is it possible for me to, am i able to, are we going to, what say we, what do you say we, want me to,
    do you want me to, you all want to, you want to, have to, have got to, got to, we have to, we have got to,
    we got to, anyone for, fancy, we really need to, do i, do i just, how about you and i, thoughts on,
    what do you think about, what do we think about, how do we feel about, how do you feel about, you all down for,
    you guys down for, you all down to, you guys down to, anyone down for, anyone down to, who is down for,
    who is down to, who is up for, are we up for, you all up for, you guys up for, down for, up for,
    you guys want me to, you all want me to, do you guys want me to, would you like me to, would you like to,
    would anyone like to, would anyone like, would anyone mind if i, would anyone mind if we, anyone mind if i,
    any objections to, any objection to, is it worth, would it be wise to, would it be a good idea to,
    is it a good idea to, might we, ought we to, ought we, dare i, dare we, might i suggest, may i suggest, may we,
    i reckon we should, i feel like we should, i guess we should, it might be time to, it might be time for,
    might be time for, might be time to, is it better to, is better we, vote to, motion to, petition to, permission to,
    requesting permission to, we can maybe, would love to, would it be prudent to, would it be sensible to,
    would it be best to, would it be better to, would it be ok to, would it be ok if i, would it be ok if we,
    would it be all right if i, would it help to, would it help if i, would it make sense to, does it make sense to,
    is it wise to, is it safe to, would now be a good time to, would now be a good time for,
    would now be a good moment to, is now a good time to, is now a good time for, is this a good time to,
    is this a good time for, is this a good place to, what say you to, what say you, what would you say to,
    what would you all say to, what do you say to, what do you all say to, is everyone ok with, is everyone up for,
    is everyone ready for, everyone ok with, everyone good with, are we ok to, are we ready to, do you think i should,
    do you think we should, you think i should, you think we should, think we should, think i should, should not we,
    do not we want to, is good idea, is good idea to, is good idea that, it is good idea to, is a good idea to,
    is it good idea to, is good moment that, is good moment to, is good time to, you want that, do you want that,
    why we do not, why we not, what about to, do you think i must, do you think we must, maybe is better,
    it is better that, is possible to, i propose to, i propose that, i suggest to, suggest we, propose we, i propose,
    i recommend, i advise, i request
  filler: >-
    ok, k, alright, all right, right, well, so, now, then, yeah, yes, yep, yup, ya, yea, sure, fine, oh, ah, aw, hmm,
    hm, welp, anyway, anyways, actually, just, also, first, next, finally, again, once more, once again, still, simply,
    quickly, basically, definitely, totally, really, probably, obviously, immediately, instead, please, i think,
    i guess, i suppose, i reckon, i mean, you know, you know what, screw it, fuck it, sod it, whatever, in that case,
    for my turn, on my turn, this turn, this round, this time, for my action, as my action, with my action,
    as a bonus action, for my bonus action, bonus action, my turn, meanwhile, suddenly, at last, after that, and, hey,
    yo, guys, cool, great, nice, good, no, nah, nope, wait, sorry, oops, damn, ugh, lol, haha, lmao, like, kind of,
    sort of, never mind, stabby, ouch, ow, oof, yikes, whoa, wow, yay, phew, ding, rip, huh, omg, ah well, dang,
    straight up, right away, at once, all, both, gm, dm, bot, plainroll, fucking, freaking, frigging, bloody well,
    go on and, awesome, perfect, of course, for now, regular, straight, hold on, hang on, point blank, reckless,
    without hesitation, without hesitating, without a word, without warning, without thinking,
    without a second thought, no more talk, no choice, enough, f it, my bad, mb, oopsie, whoops, oh no, noo, nooo,
    argh, agh, aah, eek, gah, meh, bruh, bro, dude, chat, lads, folks, friends, bet, say less, ngl, tbh, fr, lowkey,
    highkey, deadass, literally, honestly, yolo, hehe, lmfao, rofl, ha, hah, boom, bam, pew, woo, yeah yeah, alrighty,
    okie, okey dokey, righto, right then, very well, fair enough, here goes, here goes nothing, here we go, let us see,
    quick, real quick, straight away, promptly, forthwith, thus, therefore, lastly, sure thing, got it, gotcha,
    no worries, thanks, thank you, hello, hi, mm, eh, for my first attack, for my second attack, for my third attack,
    for my next attack, for my last attack, with my bonus action, as my bonus action, as an action, as a reaction,
    with my reaction, one more time, as always, as promised, as planned, in response, in return, in turn,
    at this point, on that note, with that, good old, flat out, full on, up and, shit, fuck, crap, god, jesus,
    oh my god, come on, very, after which, whereupon, pray, kindly, herewith, hereby, duly, i do not know, apologies,
    presently, at length, anon, at long last, with gusto, next up, up next, alas, and after, and after this,
    and after that, exactly, guess what, sorry for the wait, no no, final answer, sick, epic, lovely, beautiful,
    amazing, brilliant, excellent, superb, wicked, fantastic, lucky, unlucky, insane, classic
  praise: >-
    nice, good, great, awesome, perfect, sick, epic, lovely, beautiful, amazing, brilliant, excellent, superb, wicked,
    sweet, fantastic, lucky, unlucky, insane, classic
  # Padding that may also follow a move.
  aside: >-
    please, thanks, thank you, lol, lmao, haha, hahaha, ok, then, now, right now, i guess, i think, i suppose, again,
    too, as well, guys, folks, everyone, though, anyway, real quick, for me, for now, if i can, if possible, if i may,
    if that is ok, if that is alright, if that is cool, if that is fine, if you do not mind, if we can, if so,
    if that works, why not, btw, yolo, first, here, this time, instead, bot, gm, sorry, oops, already, finally, mate,
    man, anyone, or nah, or what, just in case, no cap, period, full stop, exclamation mark, fr, tbh, ngl,
    wish me luck, i reckon, if you please, if you would, if you will, if you could, if you would be so kind,
    if you would be so good, if that is all right, if that is allowed, if i am allowed, if i can reach,
    if he is in range, if it is in range, if nobody minds, if no one minds, if nobody objects, if i might, if it is ok,
    if it is all right, if that is possible, if you let me, if you will let me, hopefully, for sure, for good measure,
    i believe, kindly, obviously, of course, cheers, exclamation point, question mark, all together, together,
    very strong, very hard, very fast, for real, for the moment
  # Padding that may only follow one.
  cheer: >-
    let us go, let us get it, let us do this, let us do it, here goes, here goes nothing, here we go, here it comes,
    go, gg, ez, get rekt, get wrecked, rekt, watch this, pray for me, fingers crossed, come on, send it, full send,
    bet, deadass, on god, for real, no mercy, no regrets, baby, bro, bruh, dude, lads, chat, fam, gang, you all, hehe,
    heh, lmfao, rofl, ha, hah, kek, woo, woohoo, yay, wheee, whee, boom, bam, pow, yeet, oof, rip, ugh, smh, idc, istg,
    lowkey, highkey, asap, big time, take that, eat this, die, trust, trust me, i got this, hold my beer, for the win,
    ftw, easy, whatever, zzz, z, let us goo, goo
  hedge: i think we, i feel like we, i reckon we, i figure we, i bet we, i hope we, we probably, we want to, we would like to
  afar: ranged, thrown, missile
  quoting: be like, is like, was like, are like, were like, is all like, was all like
  # These end a question that has no question mark.
  querying: >-
    or what, or nah, or no, or not yet, yes or no, yay or nay, y or n, thoughts, anyone, any takers, who is in,
    what you think, what do you think, what do you all think, what do you guys think, do you agree, you agree,
    what do you say, sounds good to everyone, is it ok, is it or not, y and
  manner: >-
    two handed, one handed, point blank, full force, full power, head on, one more time, one last time, a second time,
    this time, a bit, a little, a while, a few times, a couple times, a couple of times, three times, two times,
    the same way, good, clean, blind, nice and hard, upwards, downwards, sideways, high, low, deep, center, centre,
    some more, no matter, regardless, reckless, one more, a good one, dead on, head first, needle first, blade first,
    full tilt, all out, twice more, once more, longer
  resuming: >-
    going to attack, going to shoot, going to cast, going to stab, time to, should we, shall we, can i, can we,
    you find, you see, you spot, you take, you get, you gain, you lose, you each, you all, do i, should i, shall i,
    how about, time for, going to hit, going to roll, going to take, going to rest, going to swing, after which,
    whereupon
  heading: >-
    action, ic, turn, move, ok, me, edit, also, attack, roll, next, then, vote, cast, dice, damage, rest, target
  now: now, for now, right now, this turn, this time, this round, today
  query: ok, right, yeah, what, who, how, which, can, do, does, is, are, any

  condition: >-
    if, unless, in case, as soon as, whenever, when, once i, once we, once you, once he, once she, once it, once they,
    once the, once this, once that, suppose, supposing, assuming, provided, providing, as long as, so long as, imagine,
    hypothetically, in theory, theoretically, let us say, say i, say we, every time, each time, the second it,
    should it, should the, should he, should they, whether, otherwise, or else, for example, for instance, eg,
    other game, other group, other campaign, old campaign, last campaign, one time, this one time, after we, depending,
    plan :, the plan is, my plan is, our plan is, in the event, ideally, worst case, best case, at worst, in a pinch,
    the second we, the second i, the minute we, the minute i, the instant, next chance, the moment i, the moment we,
    the moment it, the moment he, the moment she, the moment they, the moment the, the moment you, the next time,
    the first time, any time, anytime
  no_condition: >-
    see if, check if, as if, even if, wonder if, ask if, know if, care if, matter if, sure if, sorry if, see whether,
    when it is not looking, when he is not looking, when she is not looking, just when, just as soon as
  elsewhen: >-
    tomorrow, later, later on, hours a night, hours a day, after this, after the fight, after the battle, after combat,
    next turn, next round, next time, next session, next week, next game, my next turn, someday, some day, one day,
    eventually, soon, in a bit, in a minute, in a moment, in a second, afterwards, afterward, yesterday, earlier,
    last time, last turn, last round, last session, last week, last night, last game, ago, every turn, every round,
    every day, every night, all the time, at some point, this weekend, on monday, on tuesday, on wednesday,
    on thursday, on friday, on saturday, on sunday, in real life, irl, not yet, in my dream, next year, in cod,
    in skyrim, in minecraft, in fortnite, in elden ring, in baldur, in baldurs gate, in bg, in wow, in zelda,
    in diablo, in dark souls, in every game, in other games, in video games, in my other, in our other, in that game,
    next month, next fight, next combat, last year, last month, last fight, the other day, back then, back when,
    previously, in future, in the future, every session, every fight, each turn, each round, tonight after,
    this summer, on the weekend, in an hour, in a sec, in a while, one of these days, sooner or later, campaign,
    next sprint, years back, as a kid, in my day
  # These put off only the deed that they follow.
  deferral: >-
    after it, after you, after he, after she, after they, after dinner, at dawn, at midnight, at sunrise, at nightfall,
    in the morning, usually, normally, always, often, sometimes, for a living, per night, each night, these days,
    lately, a lot, every so often, too much, too often, all day every day, every time, for fun, as a hobby,
    after practice, after work, after school, after class, after lunch, after we, after that fight, at first light,
    on weekends, on tuesdays, constantly, after the, for sport, on sight, as a rule, on principle, out of habit
  retraction: >-
    and miss, but miss, but it misses, but he misses, but she misses, just kidding, jk, kidding, joking, never mind, scratch that, not really, or not, actually no, wait no, no wait,
    in my dreams, in my head, in my mind, psych, sike, said no one, on second thought, on second thoughts
  rewording: i mean, i meant, or rather, make that
  correction: i meant, i mean to, no wait, wait no, scratch that, correction, actually no, no actually, my mistake
  # Nouns that are neither foes nor things, whatever the verb: "attack the problem", "cast a glance".
  abstract: >-
    problem, issue, question, idea, argument, point, task, list, day, morning, night, time, deal, pose, chord, match,
    glance, look, gaze, eye, shadow, doubt, vote, mind, smile, wink, grin, glare, stare, insult, word, kiss, shade,
    party, air, sky, ground, floor, moon, breeze, food, meal, cake, pie, bread, steak, stew, soup, buffet, plate,
    dessert, chore, pile, mess, paperwork, essay, price, cost, budget, tyre, tire, picture, scene, wedding, pool, ball,
    line, lot, abuse, fire, riddle, puzzle, pub, bar, shop, whisky, whiskey, beer, wine, herself, himself, myself,
    themselves, itself, apple, onion, carrot, loaf, fruit, sausage, ham, wood, firewood, log, knot, vine, grass,
    branch, hair, beard, nail, cloth, paper, initials, name, water, drink, ale, note, button, switch, lever, gong,
    drum, limit, goal, record, level, number, road, town, bed, table, side, back, scale, mug, dome, horn, hay, sack
  # Nouns that make a blow a figure of speech: "I hit him with a question", "I beat her at cards".
  figurative: >-
    question, pun, joke, conversation, debate, argument, cards, chess, dice game, karaoke, abuse, insult, compliment,
    kindness, logic, facts, sarcasm, proposal, riddle, playfully, jokingly, verbally, metaphorically, mentally,
    friendly, affectionately, some slack, mid sentence, the news, the truth, the bill, salad, food, meal, steak,
    dinner, the price, keys, keyboard
  # Where a real weapon does no harm.
  nowhere: >-
    into the ground, in the ground, into the earth, into the dirt, into the floor, into the table, into the air, in the air,
    into the sky, into its sheath, into the sheath, in its sheath, over my shoulder, for practice
  gesture: >-
    look, glance, glare, stare, wink, smile, grin, smirk, scowl, frown, nod, thumbs up, kiss, text, link, gold, coin,
    loose, free, prisoner, on the back, on the shoulder, high five
  # Words of real life that a story may have too. They stop only a move that names little of the game.
  workaday: >-
    work, job, client, manager, customer, bill, doctor, snack, couch, sofa, alarm, battery, charger, screen, monitor,
    mail, message, web, program, server, file, disk, driver, restart, upgrade, update, package, password, terminal,
    console, command, script, process, click, button, menu, network, code, commit, version, flight, traffic, dinner,
    lunch, shower, meeting, landlord, neighbour, neighbor, wife, husband, tab, escape key, icon, tray, panel, widget,
    plugin, daemon, query, font, pixel, forum, site, device, machine, system, user, account, compile, in windows,
    on windows, from windows, to windows, my windows, windows xp, windows box, window manager, error message, an error,
    this error, same error, desk, office, my baby, my kid, baby is, kid is, the kids, of baby, of the baby, new baby
  # Places and things that make a deed risky.
  peril: >-
    chasm, ledge, cliff, pit, lava, ravine, gorge, abyss, precipice, crevasse, rooftop, roof, rafter, tightrope,
    rope bridge, clothesline, drainpipe, gutter, rapids, flooded, quicksand, trap, mousetrap, tripwire, snare, spikes,
    flames, icy, slippery, crumbling, rickety, rotten, collapsing, fraying, narrow, sheer, burning, chandelier, moat,
    greased, long drop, high wire, thin ice, hole of fire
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
