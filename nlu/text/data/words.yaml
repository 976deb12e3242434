# Single words by the part they play. Each class is also a <list> that templates may use.
words:
  determiners: the, a, an, my, our, your, his, her, its, their, this, that, these, those, some, another, both
  prepositions: >-
    at, on, onto, in, into, with, without, from, to, toward, towards, for, of, off, by, through, over, under, across,
    around, behind, beside, between, near, against, along, up, down, out, inside, outside, past, upon, above, below,
    beneath, like, as, before, after, until, till, during, about, via, within, despite, atop, upside, using, vs,
    versus
  finite: >-
    am, is, are, was, were, has, have, had, do, does, did, will, would, can, could, shall, should, may, might,
    must, seems, sounds, works, means
  joiners: and, then, but, so, or, nor
  pronouns: i, we, you, he, she, it, they, me, us, him, them, there, someone, somebody, anyone, nobody, everyone, people, myself
  question_words: what, who, whom, whose, which, where, when, why, how
  relatives: that, who, which, where
  hesitations: uh, um, uhh, umm, erm, er, uhm
  # They mark a short line as talk among the players, rather than a post in the story.
  chatter: >-
    lol, lmao, haha, hahaha, omg, btw, brb, afk, irl, ooc, sorry, thanks, thx, congrats, guys, folks, post, posting, session,
    weekend, busy, bus, phone, wifi, meeting, work
  negators: not, never, without
  adverbs: >-
    again, now, here, there, too, also, first, next, twice, once, instead, anyway, anyways, hard, fast, right, just,
    back, away, well, very, really, please, still, already, together, straight, square, dead, not, no, yes, all,
    even, only, maybe, more, real, quick, forward, ahead, aside, apart, overhead, somewhere, today, tonight
  embedders: >-
    if, when, whenever, unless, until, till, once, before, after, because, since, while, whilst, though, although,
    whether, that, than, as, cause, case, time, times, way, reason
  reporting: >-
    say, tell, ask, claim, wish, hope, dream, imagine, pretend, suppose, wonder, doubt, remember, type, write, promise,
    believe, whisper, shout, yell, threaten
  links: with, at, on, a, an, the, my, to, for, using, in, of, against, vs, versus
  choosing: >-
    i, me, we, us, it, let, take, pick, choose, go, do, want, like, would, option, choice, number, be, is, make,
    prefer, have, use, accept, give, select, answer, say, just, then
  naming: "cast, casts, called, named, me, to, means, teach, move, :, the, am, use, is, as"
  everyday: get, go, make, take, use, put, give, try, see, look, need, want, run, one, new, set, open, check, work
  any: random, any
  wounded: wounded, hurt, injured, bloodied, bleeding, damaged, weakened, limping, dying, weakest, bloody
  unhurt: unhurt, unwounded, uninjured, healthy, fresh, unharmed, undamaged, untouched
  describing: >-
    other, last, same, next, remaining, big, bigger, biggest, little, small, smaller, smallest, huge, large, ugly,
    stupid, damn, damned, dumb, fucking, freaking, frigging, nasty, evil, angry, hungry, filthy, foul, vile, mangy,
    left, right, far, farthest, furthest, fleeing, sleeping, charging, poor, fat, more, new, snarling, wretched,
    whichever, lead, front, rear, giant, old, young, dang, darn, pesky, annoying, dirty, great, tall, short, skinny,
    black, white, grey, brown, red, green, nearest, closest, nearer, closer, nearby, either
  nearest: nearest, closest, nearer, closer
  comrades: buddy, friend, mate, pal, partner, companion, brother, sister, twin
  charging: want, ask, charge, cost, demand
  before_a_price: cost, costs, wants, will, you, yours, only, just, going
  packs: pack, bag, pocket, satchel, backpack
  real_life: brb, afk, irl, ooc, bus, phone, wifi, meeting, work, weekend
  cheapest: cheap, cheaper, cheapest
  dues: toll, fee, fare, tab, bill, price, rent, bribe
  assailants: attacker, assailant, opponent, tormentor, adversary, aggressor
  outfit: armour, guard, defence, defense, shield, helmet, helm, shell, mail, plate, way, direction
  # Endings that make a noun plainly a person.
  person_endings: man, men, folk, keeper, smith, master, monger, ist, ian, ling, ess, lord, mouse
  # What follows "with a" in an attack, and is no weapon.
  manners: >-
    roar, yell, shout, cry, scream, snarl, growl, grunt, grin, smile, laugh, curse, prayer, flourish, vengeance, will,
    swing, blow, strike, thrust, slash, cut, stab, jab, lunge, shot, arc, attack, hit, chop, backhand, flick, twist,
    leap, rush, charge, spin, feint, force, fury, strength, might, weight, point, tip, edge, flat, butt, pommel, hilt, rest
  # Measures that are no part of a thing's name: "a coil of rope".
  portions: coil, length, ball, stub, stick, piece, bit, lump, set, pair, hank, spool, handful, couple
  purses: purse, pouch, sack, wallet, moneybag
  # What is taken, given or lost only in a manner of speaking.
  no_things: >-
    your, slot, breath, step, look, glance, moment, turn, lead, watch, cover, aim, damage, time, chance, nerve, balance, footing,
    grip, way, track, heed, attention, thanks, seat, stock, note, hp, nothing, rest, point, place, stair, advantage,
    sense, feeling, smell, stink, regret, respect, gratitude, guilt, shame, headache, lint, fluff, dust, cobweb, handshake, nod, smile, hug, pair, content, other, one, yours, reward, loot, treasure, share, half, stash, pack, bag, pocket, inventory, sheet
  # Verbs with which a character does nothing that a GM would rule on.
  no_deeds: >-
    watch, wait, stay, wince, sigh, nod, laugh, cheer, shake, shrug, groan, gasp, grin, smile, frown, blink, love, hate,
    like, think, know, feel, mean, guess, see, agree, bet, need, have, be, mutter, murmur, call, cry, remain, hang, miss,
    forget, swear, suggest, advise, offer, admire, pray, vote, told, said, thought, knew, ask, too, so
  body: >-
    head, face, neck, throat, eye, chest, heart, gut, belly, stomach, side, flank, back, spine, rib, leg, knee, arm,
    shoulder, hand, foot, ankle, shin, thigh, tail, wing, snout, nose, jaw, mouth, maw, skull, hide, paw, beak, body,
    torso, groin, kidney, ear, scale, flesh, temple, teeth, ass, arse, butt, hamstring, eyeball, forehead, chin, nut,
    ball, crotch, calf, heel, wrist, underbelly, coil, fur, kneecap, ribcage, gullet, noggin, dome, mug, muzzle, fang,
    tusk, horn, eyestalk, limb, toe, finger, elbow, hip, liver, brain, cheek, midsection, abdomen, sternum, collarbone,
    jugular, windpipe, haunch, rump, backside, whisker, talon, snoot, vitals, forearm

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, zero: 0}
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, 1st: 1, 2nd: 2, 3rd: 3, 4th: 4, 5th: 5, 6th: 6}

irregular: {shot: shoot, swung: swing, struck: strike, threw: throw, thrown: throw, took: take, taken: take,
  drew: draw, drove: drive, slew: slay, fought: fight, slept: sleep, made: make, went: go, gave: give, got: get,
  bit: bite, flung: fling, slung: sling, sent: send, brought: bring, ran: run, rode: ride, ate: eat, drank: drink,
  lit: light, bought: buy, sold: sell, found: find, lost: lose, spent: spend, paid: pay, fled: flee, came: come,
  said: say, told: tell, knew: know, wrote: write, sank: sink, stuck: stick, smote: smite, crept: creep,
  snuck: sneak, hid: hide, leapt: leap, swam: swim, sat: sit, held: hold, stole: steal, broke: break,
  stung: sting, hellrode: hellride, dove: dive, flew: fly, sprang: spring, spun: spin, dug: dig, tore: tear, mice: mouse, men: man, women: woman, guardsmen: guardsman, knives: knife,
  staves: staff, goes: go, has: have, tries: try}

# How people type, and what it stands for.
texting: {im: i am, ima: i am going to, imma: i am going to, "i'ma": i am going to, "i'mma": i am going to,
  iam: i am, ill: i will, ive: i have, id: i would, gonna: going to, gona: going to, gunna: going to, gon: going to,
  finna: going to, wanna: want to, gotta: have to, tryna: trying to, lemme: let me, gimme: give me, lets: let us,
  "let's": let us, dont: do not, doesnt: does not, didnt: did not, cant: can not, "can't": can not, cannot: can not,
  wont: will not, "won't": will not, "shan't": shall not, aint: am not, "ain't": am not, isnt: is not, arent: are not,
  wasnt: was not, havent: have not, hasnt: has not, wouldnt: would not, couldnt: could not, shouldnt: should not,
  shoulda: should have, coulda: could have, woulda: would have, "it's": it is, "that's": that is, thats: that is,
  "he's": he is, hes: he is, "she's": she is, shes: she is, "there's": there is, theres: there is,
  "here's": here is, "what's": what is, whats: what is, "who's": who is, whos: who is, "how's": how is, hows: how is,
  "where's": where is, wheres: where is, youre: you are, theyre: they are, weve: we have, "y'all": you all,
  yall: you all, u: you, ur: your, boutta: about to, bouta: about to, lvling: levelling, lvlin: levelling,
  lvls: levels, goin: going, lil: little, rq: real quick, bout: about, wat: what, wats: what is, wut: what, dat: that,
  ol: old, shd: should, sposed: supposed, urs: yours, gonn: going to, gna: going to, wana: want to, wna: want to,
  tryn: trying to, needa: need to, hafta: have to, kinda: kind of, sorta: sort of, cmon: come on, "c'mon": come on,
  lez: let us, lesgo: let us go, letsgo: let us go, leggo: let us go, ig: i guess, obv: obviously, def: definitely,
  tomoz: tomorrow, urself: yourself, wld: would, shld: should,
  wk: week, invo: inventory, thr: the, tje: the, yhe: the, rhe: the, de: the, mi: my, wif: with, wid: with,
  sv: save, v: vs, prev: previous, rollback: roll back, role: roll, dices: dice, n: and, nd: and, w: with, w/: with, wit: with, wiht: with, wth: with,
  wtih: with, w/o: without, da: the, tha: the, teh: the, hte: the, th: the, thee: the, ma: my, mah: my, muh: my,
  em: them, pls: please, plz: please, plx: please, thx: thanks, ty: thanks, k: k, kk: ok, okay: ok, okey: ok, oki: ok,
  okk: ok, alr: alright, aight: alright, ight: alright, cuz: because, coz: because, cos: because, bc: because,
  b4: before, til: till, thru: through, tho: though, rn: right now, nvm: never mind, nevermind: never mind,
  idk: i do not know, tmrw: tomorrow, tmr: tomorrow, tonite: tonight, nite: night, prob: probably, prolly: probably,
  atk: attack, att: attack, dmg: damage, lvl: level, lv: level, lvlup: level up, levelup: level up, hrs: hours,
  hr: hour, mins: minutes, min: minute, char: character, armor: armour, sec: second, abt: about, shud: should,
  agian: again, ahain: again, rite: right, outta: out of, sum1: someone, every1: everyone, everyones: everyone 's, ppl: people}

# Words of chat that the dictionary lacks.
real_words: >-
  lol, lmao, lmfao, rofl, brb, afk, gtg, ttyl, btw, imo, imho, tbh, ngl, omg, wtf, ffs, irl, ooc, npc, dnd, rpg,
  haha, hahaha, hehe, hmm, umm, ugh, meh, yay, yep, yup, nope, nah, welp, oops, bruh, yolo, yeet, crit, nat, colour,
  armour, honour, favour, centre, travelling, traveller, levelling, levelled, sabre, sceptre, grey, sider, faceplant,
  faceplants, pwn, noob, sus, rizz, yoink, boop, derp, brrr, nom, noms
