# What people say in the 2d6 game. docs/phrase-files.md explains the keys.
things:
  realm: shadow, shadowwalk, shadowwalking, hellride, hellriding, between worlds
  calling: fighter, paladin, ranger, cleric, thief, bard, druid, wizard
  melee: signature weapon, shillelagh
  ranged: hunter's bow
  supply: dungeon ration, elven bread, dwarven hardtack, personal feast
  gear: adventuring gear, bag of books, halfling pipeleaf, keg of dwarven stout
  mount: horse, warhorse, war horse, donkey cart, cart, wagon, barge, river boat, boat
  service: >-
    week at a poor inn, week at a cheap inn, week at an inn, week at the inn, week at a fine inn, week at the best inn,
    surgeon, week of labour, escort, escort against bandits, escort against monsters, safe passage, tough passage,
    dangerous passage
  fare: meal, feast, dinner, supper, passage
  alignment: good, lawful, neutral, chaotic, evil
  people: dwarf, elf, halfling, human
  skill: adept, burglar, minstrel, priest, protector, tracker, warrior
  counter: preparation, loyalty
  trick: adventuring gear, bag of books, pipeleaf, bloodweed, goldenroot, oil of tagit, serpent's tears
  spell: magic missile
  # Most spells are everyday words too, and so count only where a template asks for one.
  incantation: >-
    light, unseen servant, prestidigitation, invisibility, charm person, telepathy, alarm, contact spirits, detect magic,
    sanctify, guidance, words of the unspeaking, cure light wounds, bless, magic weapon, cause fear, sanctuary,
    detect alignment, speak with dead,
    fireball, lightning bolt, sleep, cure wounds, clw, mage armour
  # What a built-in move looks for in a line, so that saying it leaves the line no less sure.
  claim: >-
    the answer, using the answer, acting on the answer, preparation, spending preparation, spending a preparation,
    my preparation, my companion, my animal companion, precisely

terms:
  stat:
    str: str, strength
    dex: dex, dexterity, agility
    con: con, constitution, endurance
    int: int, intelligence
    per: per, perception, wis, wisdom
    cha: cha, charisma
  score:
    ammo: ammo, ammunition
    coins: coin, money, gold
  fact:
    ammo: arrow, bolt
    load: load, weight, encumbrance
    bond/bonds: bond
    alignment: alignment
    hold: hold
    forward: forward
    ongoing: ongoing
    cover: cover
    domain: domain
    petition: petition
    field: field, field of lore
    land: land
    signature: signature weapon
    quest: quest
    boons: boon
    vows: vow
    trainings: training
    poison: poison
    ferocity: ferocity
    cunning: cunning
    instinct: instinct
  tally:
    ammo: ammo, ammunition
    coins: coin, money, cash, gold, silver, shilling, gp, gold piece, gold coin, silver coin, silver piece
  knack:
    cha: persuade, convince, bluff, lie, bribe, charm, flatter, talk, intimidate, threaten, haggle
    con: endure, resist, withstand, outlast
  hours:
    "8": >-
      the night, the whole night, the rest of the night, overnight, all night, until morning, till morning, until dawn,
      till dawn, until the morning, till the morning, until sunrise, till sunrise, a full night, a good night, a night
    "0.17": a couple of minutes, a couple minutes, a few minutes, a minute, a moment, a bit, a little while
    "3": a few hours
    "72": a few days
    "2": a couple of hours, a couple hours
    "12": half a day
    "24": a day, a whole day, a full day, all day
    "48": a couple of days, a couple days
    "168": a week, a whole week, a full week
    "720": a month, a whole month, a full month
  ailment:
    sick: sickness
    weak: weakness
    shaky: shakes, shakiness
    confused: confusion
    scarred: scars
  move_name:
    attack: attack, attacking, melee
    shoot: shoot, shooting, shot
    rest: rest, resting
    travel: travel, travelling
    defy danger: defy danger
    defend: defend, defending
    spout lore: spout lore
    discern realities: discern realities
    parley: parley
    cast a spell: cast, casting, cast a spell
  long_time:
    "168": a week, the week, a whole week, one week
    "336": two weeks, 2 weeks, a fortnight
    "504": three weeks, 3 weeks
    "720": a month, a whole month, one month
  # Those that "I use ..." or "I roll ..." cannot say of anything else. The rest are played with /move.
  known_move:
    Defend: defend
    Spout Lore: spout lore
    Discern Realities: discern realities
    Parley: parley
    Take Watch: take watch
    Carouse: carouse
    Outstanding Warrants: outstanding warrants
    Arcane Art: arcane art
    Bardic Lore: bardic lore
    Charming and Open: charming and open
    A Port in the Storm: a port in the storm, port in the storm
    Divine Guidance: divine guidance
    Turn Undead: turn undead
    Spell Defense: spell defense, spell defence
    Shapeshifter: shapeshifter
    Born of the Soil: born of the soil
    Studied Essence: studied essence
    Bend Bars, Lift Gates: bend bars
    Lay on Hands: lay on hands
    I Am the Law: i am the law
    Hunt and Track: hunt and track
    Trap Expert: trap expert
    Tricks of the Trade: tricks of the trade
  # Those that only the GM's call for a roll makes plain.
  called_move:
    Supply: supply
    Recruit: recruit
    Order Hirelings: order hirelings
    Trailblazer: trailblazer
    Scout: scout
    Quartermaster: quartermaster
  preference:
    always_press: always, always press
    never_press: never, never press
    ask_press: ask
  cover_level:
    "0": no cover
    "1": cover, partial, partial cover, some cover, half cover, light cover
    "2": major, major cover, full cover, heavy cover, total cover, good cover
  tag:
    press: press, pressing, press it, press the attack, pressing the attack, all out
    no_press: do not press, not pressing, no press, no pressing, without pressing, will not press
    unaware: unaware, helpless, unsuspecting, sleeping, asleep, in its sleep, in his sleep, in her sleep
    danger: take the danger, taking the danger, step into danger
    weak: weak shot
    ammo: spend ammo, spending ammo, lose ammo, lose the ammo, spend the ammo
    ignores_armour: poison damage, magic damage, magical damage
    mounted: >-
      mounted, horseback, horse, steed, mount, pony, mare, stallion, camel, ride, riding, passenger, saddle, astride,
      he drives, she drives, in the back seat, carriage, being driven, gallop, galloping, is driving, driving us
    unhurried: >-
      unhurried, unhurriedly, no hurry, no rush, not in a hurry, not in a rush, not rushing, not hurrying, without hurry,
      without hurrying, without rushing, take my time, taking my time, take our time, taking our time, take his time,
      taking his time, take her time, taking her time, plenty of time, ample time, lots of time,
      all the time in the world, leisurely, at leisure, slow, slowly, easy pace, no need to hurry, no need to rush
    hurried: >-
      hurried, hurriedly, hurry, hurrying, rush, rushing, haste, hastily, desperate, desperately, as fast as, flat out,
      full speed, top speed, no time, race, racing, asap, urgently, hellride, hell ride, hellriding, frantically,
      breakneck, full gallop, quickly
    opposed: >-
      opposed, pursued, being chased, being followed, being hunted, trying to stop, working against, blocking,
      blocked, trying to block, try to stop, try to block, fighting me, fighting us, against my, chasing, on my tail,
      on our tail, on my heels, on our heels, in pursuit, opposition, interfering, opposing, resisting, hindering, working to stop
    strongly_opposed: strongly opposed, heavily opposed, fiercely opposed
    healer: healer, physician, surgeon, medic
    until_rest: until rest, until a rest, until the next rest, until you rest, until he rests, until she rests, until they rest
    hard: hard destination, hard to find, hard to reach, difficult destination

lists:
  depart: surrender, give up
  any_spell: ["({spell}|{item:incantation})"]
  use_move: use, roll, roll for, roll to, make
  any_move: ["({name:known_move}|{name:called_move})"]
  would_be: ["(i (want|would like) to|let me|i am going to) (play|be)"]
  closely: closely, carefully
  study: bolster, study, train, meditate, practise, practice
  next_roll: "[(to|on|for|when) [your|his|her|their|my|the] [next] ({name:move_name}|roll|move) [roll]]"

help_pages:
  fights: cast, dismiss, prefer, cover, bargain, accept_bargain, refuse_bargain, grant_time
  rolls: aid, interfere, spend, forward, ongoing, end_ongoing
  heroes: set_class, moves, bond, boost, end_session
  money: prices, hire, pay_off
  road: travel, abandon_trip

moves:
  attack:
    commands: hack
    takes: bonus, _:claim
    tags: press, no_press, unaware
    sweeps: true
    rules:
      - {plays: Backstab, jargon: true, does: ["backstab {foe} [with [my] {melee}] [{_:tag}]"]}
  shoot:
    commands: volley
    takes: bonus, _:claim
    tags: danger, weak, ammo, unaware
    rules:
      - {plays: Called Shot, jargon: true, ends: anyhow, does: ["(make|take|use|roll) [a] called shot [(at|on) {foe}]", "called shot (at|on) {foe}"]}
  rest:
    usage: /rest 8
    takes: hours, bonus
    tags: healer
    arguments: hours, hours:number, actor:ally
    rules:
      - {plays: Make Camp, does: ["<camp>"]}
      - does: ["(rest|camp) [here] [for] {hours}|[take|have] [a] (short|long|quick) rest"]
      - does: ["sleep [here] [for] {hours}"]
        needs: [party]
    events:
      # "I'm off to bed" is mostly real life, so a rest acts only for the party or a character by name.
      - {hears: [rest], roles: {time: hours, around: hours, actor: "_:we, _:own, _:addressed_all", before: "_:own, _:we"}, requires: we or own or addressed_all}
      - {hears: [rest], roles: {time: hours, around: hours}, doubt: unsure}
  check:
    usage: /check dex +1
    takes: bonus, _:claim
    rules:
      - {plays: Defy Danger, jargon: true, ends: anyhow, does: ["[<use_move>] defy danger [with|using|+] [my] [{stat}]"]}
      - plays: Tricks of the Trade
        jargon: true
        needs: [subject, class_move]
        does: ["pick (the|this|that) lock|pick ({_:owner}|his|her|the {_:word} 's) pocket|disarm (the|this|that) trap"]
      - does: ["roll 2d6 (+|plus) {stat}"]
      - {says: ["+ {stat} (to|for)"], needs: [player, first], ends: anyhow, jargon: true, doubt: unsure}
      - says: ["2d6 (+|plus) {stat}"]
        ends: loosely
    events:
      - {hears: [persuade], doubt: risk, roles: {target: "_:present", trigger: "_:knack"}, gives: {stat: cha}}
  # The moves of data/moves/. Those that a rule `plays` keep these sentences when a table replaces them.
  house:
    shortcuts: >-
      defy, defend, spout, discern, parley, journey, rations, watch, supply, carouse, bolster, warrants, recruit, order,
      commune, backstab, track, shapeshift
    takes: stat, hours, number, _:claim
    meets: true
    rules:
      - {ends: loosely, does: ["<use_move> {name:known_move} [to {_:word} {ally}]"], needs: [subject]}
      - {plays: Supply, does: ["roll [for|to] supply"]}
      - {plays: Deity, needs: [subject, alone], does: ["choose my (god|goddess|deity)"]}
      - {plays: Deity, needs: [first, class_move], ends: anyhow, says: ["my (god|goddess|deity) is [called] {_:proper_name}"]}
      - {plays: Human Cleric, needs: [subject, alone], does: ["choose my wizard spell"]}
      - {plays: Human Wizard, needs: [subject, alone], does: ["choose my cleric spell"]}
      - {plays: Spellbook, needs: [subject, alone], does: ["(write|fill) my spellbook"]}
      - {plays: Spellbook, needs: [first, class_move], ends: anyhow, says: ["my spellbook (has|holds|contains) ({_:spell}|{_:incantation})"]}
      - {plays: Learn a Spell, needs: [subject, alone], does: ["learn (a [new] spell|{_:spell}|{_:incantation})"]}
      - {plays: Signature Weapon, needs: [subject, alone], does: ["(make|forge|choose) my signature weapon"]}
      - {plays: Quest, needs: [subject, alone], does: ["swear [myself to] a quest"]}
      - {plays: Human Paladin, needs: [subject, alone], does: ["pray to (sense|detect) evil"]}
      - {plays: Animal Companion, needs: [subject, alone], does: ["choose my [animal] companion"]}
      - {plays: Animal Companion, ignores: targets, needs: [first, class_move], ends: anyhow, says: ["my animal companion is (a|an)"]}
      - {plays: Command, says: ["my [animal] companion blocks (it|the blow)"]}
      - {plays: Defend, does: ["(defend|protect|shield|guard|stand guard over) {friend}"], needs: [subject]}
      - {plays: Defend, does: ["(defend|protect|shield|guard) {ally}"], needs: [subject, fighting]}
      - {plays: Defend, does: ["defend"], needs: [subject, alone]}
      - {plays: Defend, does: ["(defend|guard) (the|our|this) {_:word}"], needs: [subject, fighting]}
      - {plays: Spout Lore, ignores: targets, ends: anyhow, does: ["spout [some] lore"]}
      - {plays: Spout Lore, ignores: targets, needs: [player, first], asks: ["what do i know (about|of) [the] ({_:kind}|{_:present})"]}
      - {plays: Discern Realities, ignores: targets, ends: anyhow, does: ["discern (realities|reality)"]}
      - {plays: Discern Realities, ignores: targets, needs: [subject, player], doubt: risk, does: ["(study|examine|survey) the {_:word} <closely>"]}
      - {plays: Parley, ignores: targets, needs: [subject], does: ["parley"]}
      - plays: Perilous Journey
        ignores: targets
        gives: {actor: party}
        ends: anyhow
        does: ["(undertake|make|begin|start|set (out|off) on|go on) a [{number} [-] day|{hours}] perilous journey"]
        says: ["(it|this|that) (is|will be) a [{number} [-] day|{hours}] perilous journey"]
      - {plays: Mark Rations, needs: [subject], does: ["(mark [off]|cross off) {count} [more] ration"]}
      - {plays: Mark Rations, needs: [narrator], gives: {actor: party}, says: ["{_:everyone} [,] (mark [off]|cross off) {count} [more] ration"]}
      - {plays: Mark Rations, needs: [narrator], gives: {actor: party}, says: ["[(it|that) is] {hours} (on|by|along) (a|the) safe road"]}
      - {plays: Take Watch, needs: [subject, alone], does: ["take watch"]}
      - {plays: Carouse, ignores: targets, needs: [subject], does: ["(carouse|go carousing) [(with|for|spending) {number} [{_:tally}]]"]}
      - plays: Carouse
        needs: [subject]
        does: ["throw a party (for|with) {number} {_:tally}", "spend {number} {_:tally} (carousing|on a party)"]
      - {plays: Carouse, opens: ["(let us|i|we) carouse (!|,|.|and) [i] (spend|pay) {number} {_:tally}"]}
      - {plays: Bolster, needs: [subject, alone], does: ["bolster [for {hours}]", "<study> for {hours:long_time}"]}
      - {plays: Bolster, needs: [subject], jargon: true, does: ["spend {hours:long_time} (studying|training|meditating) [in the library]"], doubt: unsure}
      - {plays: Preparation, needs: [alone], does: ["(spend|use) [a|my|{_:number}] preparation"]}
      - {plays: Recruit, ignores: targets, needs: [subject], does: ["recruit (,|[some|a] (hireling|guide|porter|sellsword|{_:skill}))", "put [the] word out [that] (we are|i am) hiring"], ends: anyhow}
      - {plays: Recruit, needs: [subject, alone], does: ["recruit"]}
      - {plays: Order Hirelings, needs: [subject], ends: anyhow, does: ["order ([my|the] hireling|{retainer})"]}
      - {plays: Treat a Hireling, says: ["{retainer} ['s] (cost|pay|wages) (is|are) [now] (overdue|paid)"]}
      - {plays: Call on a Hireling, needs: [subject], ends: anyhow, does: ["call on {retainer} [for {_:phrase}]"]}
      - {plays: Call on a Hireling, needs: [player], says: ["{retainer} (fight (beside|with|alongside) me|cover me|block the blow|lead the way)"]}
      - {plays: Prepare Spells, needs: [subject, alone, class_move], does: ["(study|memorise|pray for) my (spellbook|spells)"]}
      - {plays: Prepare Spells, ignores: targets, needs: [subject], ends: anyhow, does: ["commune and prepare"]}
      - {plays: Prepare Spells, ignores: targets, does: ["prepare [my|new] spells", "prepare [{_:count}] ({_:spell}|{_:incantation})"], needs: [subject], ends: anyhow}
      - {plays: Commune, needs: [subject, alone], does: ["commune [with my (god|goddess|deity)]"]}
      - {plays: Turn Undead, does: ["turn [the] undead"]}
      - {plays: Ritual, needs: [subject, alone], does: ["(perform|begin) a ritual"]}
      - {plays: Shapeshifter, ignores: targets, needs: [subject], does: ["(shapeshift|shape shift)"]}
      - {plays: "Bend Bars, Lift Gates", needs: [subject], does: ["bend [the] bars|lift [the] (gate|portcullis)"]}
      - {plays: Lay on Hands, does: ["lay on hands [[on] {ally}]|lay [my] hands on {ally}"]}
      - {plays: I Am the Law, needs: [subject], does: ["lay down the law (to|on|with) {present}"]}
      - {plays: Hunt and Track, ignores: targets, ends: anyhow, does: ["hunt and track"]}
      - {plays: Hunt and Track, ignores: targets, needs: [subject, class_move], does: ["track (the {_:word}|it|them)|follow (the|its|their) (tracks|trail)"]}
      - {plays: Trap Expert, needs: [subject], does: ["(check|search) [the {_:word}] for traps"]}
      - {plays: Poisoner, needs: [subject], does: ["brew [some|more] (poison|bloodweed|goldenroot|oil of tagit|serpent 's tears)"]}
  moves:
    commands: moves
    usage: /moves
    rules:
      - asks: ["what (moves do i have|are my moves)|(show|list) [me] my moves"]
  cast:
    commands: cast
    usage: /cast magic missile ogre
    takes: foe, ally, them, bonus, _:claim
    arguments: spell, item:incantation, anyone
    spare: item, targets
    meets: true
    repeatable: true
    hostile_with: magic missile
    kind_with: cure light wounds, bless
    rules:
      - {plays: Cast a Spell, jargon: true, does: ["cast [a] <any_spell> [spell]"]}
      - {plays: Cast a Spell, jargon: true, needs: [subject, alone], does: ["bless {friend}"], gives: {item: bless}}
      - {plays: Cast a Spell, jargon: true, needs: [subject, alone], does: ["cast a spell"]}
    events:
      - {hears: [cast], roles: {item: "spell, item:incantation", trigger: spell, target: "foe, ally, them, short_name", around: present}, requires: item, minor: true}
  spend:
    commands: spend, hold
    usage: /spend 1 3
    verbatim: text
    rules:
      - {does: ["spend [a|my|one|{_:number}] hold [to {_:text}]"], ends: anyhow}
  dismiss:
    commands: dismiss
    usage: /dismiss bless
    arguments: spell, item:incantation
    spare: item
    rules:
      - {does: ["(dismiss|end|stop) [my|the] <any_spell> [spell]|dismiss (my|the) spell"], needs: [subject, alone]}
      - {does: ["stop blessing {_:friend}"], needs: [subject, alone], gives: {item: bless}}
  pay_off:
    commands: payoff
    usage: /payoff Bram
    arguments: ally
    spare: targets
    rules:
      - {does: ["(dismiss|pay off) {retainer}|send {retainer} home"], needs: [subject, alone]}
  prices:
    commands: prices, price
    usage: /prices rapier
    verbatim: item
    rules:
      - {asks: ["(show|list) [me|us] the (prices|price list)"], needs: [alone]}
      - {asks: ["how much (is|are|does|do|for) [a|an] ({weapon}|{supply}|{item:trick}) [cost]"], needs: [alone, player]}
      - {asks: ["how much (is|are|does|do|for) [a|an|the] ({gear}|{item:mount}|{item:service}|{item:fare}) [cost]"], needs: [addressed]}
  rules:
    rules:
      - {asks: ["what does {text:known_move} do|how does {text:known_move} work [again]"], needs: [alone]}
  sheet:
    rules:
      - {asks: ["how many {_:ammo} [[are] left]"], needs: [alone, player], gives: {stat: ammo}}
  hire:
    commands: hire
    usage: /hire Bram warrior
    arguments: _:skill
    spare: name
    rules:
      - {does: ["hire [a {_:skill} (called|named)] {proper_name} [[,] (the|a|as a|as an) {_:skill}]"], needs: [subject, alone]}
      - {says: ["{proper_name} join (you|the party) (,|as) (a|an) {_:skill} [{_:number}] [[,] [with] loyalty {_:signed}]"], needs: [narrator], ends: loosely}
  set:
    arguments: stat:counter, stat:skill, signed
    rules:
      - says: ["[set] {owner} ({stat:counter}|{stat:skill} skill) (is|to|=) [now] {signed}", "{hero} (has|have) {number} {stat:counter}"]
  adjust:
    arguments: stat:counter, stat:skill
    rules:
      - says: ["{hero} (gain|get) {number} {stat:counter}"]
      - says: ["{hero} lose {number} {stat:counter}"]
        sign: -1
  level_up:
    usage: /levelup str
    takes: stat
    rules:
      - does: ["level up [,|and] [raise|increase] [my] {stat}"]
  leave:
    events:
      - {hears: [yield], roles: {actor: "present, them", before: "present, them", around: unspoken}, requires: targets}
  request:
    takes: bonus
    rules:
      - asks: ["{ally} [,|:] [please] <call_for> [me] [to|for|a|an] <any_move> [roll]", "{ally} (,|:) {name:known_move}"]
        needs: [narrator]
      - says: ["roll [to|for] <any_move>"]
        needs: [narrator]
  modify:
    takes: bonus
    rules:
      - says: ["(it|this|that) (is|will be|becomes|counts as) [now] a (hellride|hell ride) [now]"]
        gives: {tags: [hellride]}
  use:
    takes: name:ailment
    covers: cure
    rules:
      - does: ["use [the|my|some] {item:trick} [on {target}]"]
        needs: [subject]
      - does: ["(pull|get|take|dig) ... (out of|from) my adventuring gear"]
        needs: [subject]
        gives: {item: adventuring gear}
      - does: ["patch {ally} up"]
        gives: {item: bandages}
    events:
      - {hears: [use], roles: {target: ally, trigger: "tags:consuming", around: "name:ailment"}, requires: "item, name"}
      - {hears: [tend], roles: {target: "ally, him, asker", around: "companion, asker"}, requires: targets, gives: {item: bandages}}
  buy:
    rules:
      - does: ["buy [a|some] {item:trick}"]
        needs: [subject]
      - does: ["buy [a] {item:mount} [for {price:number} [{_:tally}]]"]
        needs: [subject, alone]
  pay_for:
    rules:
      - {does: ["(buy|pay for) [a|an|the] {item:service} [for {price:number} [{_:tally}]]"], needs: [subject], jargon: true}
      - {does: ["pay for (a|my) {item:fare}"], needs: [subject, alone], jargon: true, doubt: unsure}
  aid:
    commands: aid, assist
    usage: /aid Dax
    takes: bonus
    arguments: ally
    spare: targets
    rules:
      - does: ["(aid|assist) {friend}|roll to aid [{friend}]"]
    events:
      - {hears: [aid], roles: {target: friend}, requires: targets, minor: true}
  interfere:
    commands: interfere, hinder
    usage: /interfere Dax
    takes: bonus
    arguments: ally
    spare: targets
    rules:
      - does: ["(interfere with|hinder) {owner}|roll to interfere [with {friend}]"]
        ends: anyhow
    events:
      - {hears: [hinder], roles: {target: friend}, requires: targets}
  bond:
    commands: bond
    usage: /bond Dax 2
    arguments: ally, number
    spare: targets
    rules:
      - says: ["i [now] (have|have got|got|gain|form|add) {count} bond with {friend}", "set my bond with {friend} to {number}"]
  travel:
    commands: travel
    usage: /travel Amber mounted
    takes: bonus
    spare: text
    repeatable: true
    tags: mounted, unhurried, hurried, opposed, hard, hellride, strongly_opposed
    rules:
      - does:
          - "(travel|walk|ride|drive|shift|go|race|hurry) through {_:realm} [[back] (to|toward|towards) {phrase}]"
          - "(shadow walk|hellride) [[back] (to|toward|towards) {phrase}]|roll [to|for] travel"
        ends: anyhow
        jargon: true
      - says: ["{_:companion} (drive|is driving) [me|us] through {_:realm} [[back] (to|toward|towards) {phrase}]"]
        gives: {tags: [mounted]}
        jargon: true
    events:
      - {hears: [travel], roles: {around: "_:realm", place: phrase}, requires: realm}
  abandon_trip:
    commands: abandon
    usage: /abandon
    ignores: actor
    rules:
      - does: ["(abandon|give up [on]|call off|cancel|end|stop|break off) (the|my|our|this) (trip|journey|hellride)"]
  forward:
    commands: forward
    usage: /forward Rowan +1
    speaker: gm_or_owner
    arguments: ally, bonus, bonus:number, name:move_name
    rules:
      - says: ["[{hero} [,]] [take|get|has|have|gain] [a] {bonus} forward <next_roll> [(to|for) {ally}]", "give {ally} [a] {bonus} forward <next_roll>"]
        ends: loosely
  ongoing:
    commands: ongoing
    usage: /ongoing -1 until dawn
    speaker: gm_or_owner
    arguments: ally, bonus, bonus:number, name:move_name
    spare: text
    rules:
      - says:
          - "[{hero} [,]] [take|get|has|have|gain|<is> at] [a] {bonus} ongoing <next_roll> [(to|for) {ally}] [{until}]"
          - "give {ally} [a] {bonus} ongoing <next_roll> [{until}]"
        ends: loosely
  end_ongoing:
    commands: endongoing
    usage: /endongoing Rowan
    speaker: gm_or_owner
    arguments: anyone
    rules:
      - says:
          - "(end|clear|remove|drop|cancel) [the|{owner}] [{_:bonus}] ongoing [penalty|bonus|modifier] [(on|for|from) {ally}]"
          - "(the|{owner}) [{_:bonus}] ongoing [penalty|bonus|modifier] (end|is (over|gone|done)|wear off)"
  prefer:
    commands: prefer
    usage: /prefer always press
    tags: always_press, never_press, ask_press
    arguments: tags:preference
    rules:
      - says: ["[from now on] [i] always (press|want to press) [the attack|for me]"]
        gives: {tags: [always_press]}
      - says: ["[from now on] [i] never (press|want to press) [the attack|for me]"]
        gives: {tags: [never_press]}
      - says: ["[always] ask [me] (about|before|whether to|if i want to) (press|pressing) [each time|every time]"]
        gives: {tags: [ask_press]}
  create:
    rules:
      - says: ["(i am|i will (be|play)|i am playing|i play) {proper_name} [,] (the|a|an) {item:people} {text:calling}"]
        needs: [player, alone]
      - asks: ["(<would_be>|(can|may) i (play|be)) (the|a|an) [{item:people}] {text:calling}"]
        needs: [newcomer, player, alone]
  create_one:
    rules:
      - {says: ["my alignment is {text:alignment}"], needs: [player, alone], gives: {name: alignment}}
      - {does: ["(take|pick|choose) my (starting|class) (gear|kit)"], needs: [subject, alone], gives: {name: gear}}
      - {opens: ["[my|new] bond : {text}"], needs: [player], gives: {name: bond}}
      - {opens: ["my look : {text}"], needs: [player], gives: {name: look}}
  set_class:
    commands: class
    usage: /class ranger
    aside: true
    arguments: name:calling
    spare: name
    rules:
      - says: ["(i am|i will be|i play|i am playing|i will play|my character is|make me) (a|an) [{_:people}] {name:calling}", "{_:own} is (a|an) [{_:people}] {name:calling}", "(my class is|(set|change) my class to) [a] {name:calling}"]
    events:
      - {hears: [set], roles: {around: "name:calling"}, requires: name}
  cover:
    commands: cover
    usage: /cover goblin 1
    speaker: gm
    arguments: anyone, amount:cover_level, number
    spare: targets
    rules:
      - says: ["{anyone} [now] (has|have|get|take|<is> (in|behind)) {amount:cover_level}"]
        ends: loosely
      - says: ["{anyone} (lose [its|his|her|their]|leave|break|<is> (out of|no longer (in|behind))) cover"]
        gives: {amount: 0}
  boost:
    commands: boost
    usage: /boost Rowan str 19
    speaker: gm
    arguments: ally, stat, number
    tags: until_rest
    rules:
      - says:
          - "{owner} {stat} (is temporarily {number}|is {number} (temporarily|for now|{tag})|(is|goes) back to normal|boost (end|wear off))"
          - "(boost|temporarily (set|raise)) {owner} {stat} to {number}|{ally} (has|get) [a] temporary {stat} [of] {number}"
          - "(clear|end|remove) {owner} (temporary {stat}|{stat} boost)"
        ends: loosely
  bargain:
    commands: bargain
    usage: /bargain your life for your name
    speaker: gm
    verbatim: text
    rules:
      - opens: ["(death ['s]|the) (bargain|offer|deal|price) (:|is) {text}", "death (offer|propose) [you|{_:ally}] a (bargain|deal) (:|,) {text}"]
  accept_bargain:
    commands: accept
    usage: /accept
    rules:
      - does: ["(accept|take|agree to) (death ['s] (bargain|deal|offer)|the bargain)"]
  refuse_bargain:
    commands: refuse
    usage: /refuse
    rules:
      - does: ["(refuse|reject|decline|turn down) (death ['s] (bargain|deal|offer)|the bargain)"]
  grant_time:
    commands: reprieve
    usage: /reprieve Rowan
    speaker: gm
    arguments: ally
    rules:
      - says: ["[i|death] (grant|give) {ally} [some|a little|more] [more] time", "{ally} (get|has) (some|a little) [more] time [left]|{ally} <is> granted [some|a little] [more] time"]
  end_session:
    commands: endsession
    usage: /endsession
    speaker: gm
    rules:
      - says: ["[that is [the]|let us|we [will]] end [of] [the] session [here|there]|[the] session (is over|ends|over|end)|that is (the session|a wrap)"]
