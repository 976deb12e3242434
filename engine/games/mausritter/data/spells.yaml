# In the order of the 2d8 table. A formula in square brackets is worked out for each casting.
fireball:
  text: '[SUM+DICE] damage to all within 6" of a point up to 24" away.'
  damage: SUM+DICE
  recharge: keep it in a fierce fire for three days and nights
heal:
  text: Mends up to [SUM] STR, and clears Injured.
  targets: "1"
  heals: SUM
  cures: [Injured]
  recharge: bleed on it, for d6 damage to STR
  recharge_cost: d6
magic missile:
  text: "[SUM+DICE] damage to one creature in sight."
  targets: "1"
  damage: SUM+DICE
  recharge: drop it 30 ft or more, and touch it within a Turn
fear:
  text: "Creatures it can frighten: [DICE]."
  targets: DICE
  inflicts: Frightened
  recharge: have an enemy make you Frightened while you carry it
darkness:
  text: A ball of blackness, [SUM*2]" across.
  turns: DICE
  recharge: leave it out for three days where no light comes
restore:
  text: Up to [DICE+1] creatures shed Exhausted or Frightened.
  targets: DICE+1
  cures: [Exhausted, Frightened]
  recharge: bury it for three days in a quiet field or a riverbank
be understood:
  text: "Creatures of another species that now understand the caster: [DICE]."
  targets: DICE
  turns: DICE
  recharge: give it freely to another species
ghost beetle:
  text: A phantom beetle carries 6 slots.
  turns: DICE*6
  slots: 6
  recharge: bury it for three nights in a beetle graveyard
light:
  text: "A flash. Creatures it can stun: [DICE]."
  text_alone: It shines like a torch.
  targets: DICE
  save: wil
  failed: stunned
  turns: SUM
  recharge: show it the first and the last light of three days
invisible ring:
  text: An unseen ring of force, [DICE*6]" across, that nothing can move.
  turns: DICE
  recharge: pass it through an iron ring as big as the last casting, which dissolves
knock:
  text: Forces a door or a container, as a save with STR [10+4*DICE].
  recharge: shut it for three days in three locked boxes, one inside another
grease:
  text: A slick, flammable patch of [DICE*6]". Whoever is on it saves DEX or falls.
  save: dex
  failed: falls
  recharge: smear it with animal fat, and let that rot
grow:
  text: One creature grows to [DICE+1] times its size.
  targets: "1"
  turns: "1"
  recharge: leave it for three days at the top of a tall tree
invisibility:
  text: One creature cannot be seen. Moving takes a Turn off the spell.
  targets: "1"
  turns: DICE
  recharge: hold it for a day without opening your eyes
catnip:
  text: No cat can resist one object.
  turns: DICE
  recharge: give a cat something that it truly wants
