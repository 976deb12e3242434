# House rules for Mausritter. Send this file to the chat, as the GM, and all of it works at once.
rules: mausritter

moves:
  Haggle:
    triggers: [haggle, barter]
    modifiers:
      with cheese: +1
    10+: You get it for half the price.
    7-9:
      text: You get a quarter off, at a cost.
      choices: [Run an errand, Give up a secret]
    6-: The price doubles.

items:
  thorn lance: {kind: heavy, price: 60}
  sling: {damage: d8} # only what changes

spells:
  bramble:
    text: "Thorns deal [SUM] damage to one creature."
    damage: SUM
    recharge: bury it under a rose bush for a night

foes:
  stoat:
    hp: 7
    str: 11
    dex: 14
    wil: 7
    armour: 1
    attacks:
      - {name: bite, damage: d8}
      - {name: claw, damage: d6, to: dex}

tables:
  finds:
    1-4: A bent pin
    5: A blue bead, worth 50 pips
    6: Half of a map

rulings:
  strict paws: on
