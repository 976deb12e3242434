# What people say in the 2d6 game. docs/phrase-files.md explains the keys.
things:
  realm: shadow, shadowwalk, shadowwalking, hellride, hellriding, between worlds
  calling: fighter, paladin, ranger, cleric, thief, bard, druid, wizard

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
  tally:
    ammo: ammo, ammunition
    coins: coin, money, cash, gold, gp, gold piece, gold coin, silver coin, silver piece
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
  next_roll: "[(to|on|for|when) [your|his|her|their|my|the] [next] ({name:move_name}|roll|move) [roll]]"

moves:
  attack:
    takes: bonus
    tags: press, no_press, unaware
    sweeps: true
  shoot:
    takes: bonus
    tags: danger, weak, ammo, unaware
  rest:
    usage: /rest 8
    takes: hours, bonus
    tags: healer
    arguments: hours, hours:number, actor:ally
    rules:
      - does: ["<camp>|(rest|camp) [here] [for] {hours}|[take|have] [a] (short|long|quick) rest"]
      - does: ["sleep [here] [for] {hours}"]
        needs: [party]
    events:
      # "I'm off to bed" is mostly real life, so a rest acts only for the party or a character by name.
      - {hears: [rest], roles: {time: hours, around: hours, actor: "_:we, _:own, _:addressed_all", before: "_:own, _:we"}, requires: we or own or addressed_all}
      - {hears: [rest], roles: {time: hours, around: hours}, doubt: unsure}
  check:
    usage: /check dex +1
    takes: bonus
    rules:
      - does: ["defy danger [with|using|+] [my] [{stat}]", "roll 2d6 (+|plus) {stat}"]
      - says: ["2d6 (+|plus) {stat}"]
        ends: loosely
    events:
      - {hears: [persuade], doubt: risk, roles: {target: "_:present", trigger: "_:knack"}, gives: {stat: cha}}
  level_up:
    usage: /levelup str
    takes: stat
    rules:
      - does: ["level up [,|and] [raise|increase] [my] {stat}"]
  leave:
    events:
      - {hears: [yield], roles: {actor: "present, them", before: present}, requires: targets}
  request:
    takes: bonus
  modify:
    takes: bonus
    rules:
      - says: ["(it|this|that) (is|will be|becomes|counts as) [now] a (hellride|hell ride) [now]"]
        gives: {tags: [hellride]}
  use:
    takes: name:ailment
    rules:
      - does: ["patch {ally} up"]
        gives: {item: bandages}
    events:
      - {hears: [use], roles: {target: ally, trigger: "tags:consuming", around: "name:ailment"}, requires: "item, name"}
      - {hears: [tend], roles: {target: "ally, him"}, requires: targets, gives: {item: bandages}}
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
    arguments: ally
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
  set_class:
    commands: class
    usage: /class ranger
    aside: true
    arguments: name:calling
    spare: name
    rules:
      - says: ["(i am|i will be|i play|i am playing|i will play|my character is|make me) a {name:calling}", "{_:own} is a {name:calling}", "(my class is|(set|change) my class to) [a] {name:calling}"]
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
