# House rules for Moves. Send this file to the chat, as the GM, and all of it works at once.
rules: moves

moves:
  Parley:
    triggers: [parley, negotiate, make a deal]
    stat: CHA
    modifiers:
      with leverage: +1
      in a hurry: -1
    10+: They agree to your terms.
    7-9:
      text: They agree, but want something first.
      choices:
        - Pay them now
        - Owe them a favour
    6-: They take offence, and the GM says how.

items:
  moon blade:
    range: [close]
    damage: +1
    piercing: 1
  rapier: # only what changes
    damage: +1

foes:
  bog witch: {hp: 12, armour: 1, damage: d8+1, ignores armour: yes}

tables:
  weather:
    1-3: Clear skies
    4-5: Steady rain
    6: "Fog: no one can see past a spear's length"
  rumours:
    - The miller has paid off all his debts at once
    - Lights move on the marsh at night

rulings:
  level cap: off
