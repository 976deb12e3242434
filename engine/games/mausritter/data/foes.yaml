cat:
  {hp: 15, str: 15, dex: 15, wil: 10, armour: 1, warband: true, special: warband scale,
   attacks: [{name: swipe, damage: d6, aliases: [claw]}, {name: bite, damage: d8}]}
centipede:
  {hp: 8, str: 10, dex: 12, wil: 8, armour: 1, attacks: [{name: bite, damage: d6, to: dex}],
   critical: {text: the venom takes hold, damage: d12}}
crow:
  {hp: 12, str: 12, dex: 15, wil: 15, armour: 1, attacks: [{name: peck, damage: d8}],
   special: "flies three times as fast, knows two magic songs"}
faerie:
  {hp: 6, str: 10, dex: 15, wil: 15, attacks: [{name: silver rapier, damage: d8, silver: true}],
   special: knows one spell, aliases: [fairy, faery]}
frog:
  {hp: 6, str: 12, dex: 15, wil: 8, armour: 1, acts_first: true, escapes: leaps clear,
   attacks: [{name: spear, damage: d10}, {name: tongue, damage: d6}],
   special: "acts first unless surprised, leaps twice as fast"}
ghost:
  {hp: 9, str: 5, dex: 10, wil: 10, only_silver_or_magic: true,
   attacks: [{name: touch, damage: d8, to: wil}], critical: {text: taken over, status: possessed},
   special: "has one ghostly power, is hurt only by silver or magic"}
mouse:
  {hp: 3, str: 9, dex: 9, wil: 9, aliases: [mice],
   attacks: [{name: sword, damage: d6}, {name: bow, damage: d6, aliases: [shoot, arrow]}]}
owl:
  {hp: 15, str: 15, dex: 15, wil: 15, armour: 1, attacks: [{name: bite, damage: d10}],
   special: "flies three times as fast, knows two spells"}
rat:
  {hp: 3, str: 12, dex: 8, wil: 8, attacks: [{name: cleaver, damage: d6}]}
snake:
  {hp: 12, str: 12, dex: 10, wil: 10, armour: 2, attacks: [{name: bite, damage: d8}],
   critical: {text: "swallowed, for d4 STR each Round", status: swallowed, each_round: d4}}
spider:
  {hp: 6, str: 8, dex: 15, wil: 10, armour: 1, attacks: [{name: bite, damage: d6, to: dex}],
   critical: {text: carried off in a web, status: carried off}}
