# House rules and an item's own traits use these same fields. `damage` is added to the wielder's die.

dagger: {aliases: [knife, dirk], range: [hand], coins: 2}
throwing dagger: {aliases: [throwing knife], range: [near], thrown: true, coins: 1}
club: {aliases: [cudgel], range: [close], coins: 1}
staff: {aliases: [quarterstaff], range: [close], notes: [two-handed], coins: 1}
short sword: {aliases: [sword], range: [close], coins: 8}
axe: {aliases: [ax, hatchet], range: [close], coins: 8}
warhammer: {aliases: [hammer], range: [close], coins: 8}
mace: {range: [close], coins: 8}
spear: {aliases: [javelin], range: [reach, near], thrown: true, coins: 5}
long sword: {range: [close], damage: 1, coins: 15}
battle axe: {aliases: [battle ax], range: [close], damage: 1, coins: 15}
flail: {range: [close], damage: 1, coins: 15}
halberd: {range: [reach], damage: 1, notes: [two-handed], coins: 9}
rapier: {range: [close], precise: true, coins: 25}
duelling rapier: {range: [close], precise: true, piercing: 1, coins: 50}
ragged bow: {aliases: [bow, short bow], range: [near], coins: 15}
fine bow: {aliases: [longbow], range: [near, far], coins: 60}
crossbow: {aliases: [xbow], range: [near], damage: 1, notes: [reload], coins: 35}
bundle of arrows: {aliases: [arrows, bolts, bundle of bolts, quiver], ammo: 3, coins: 1}

leather armour: {aliases: [leather], armour: 1}
chainmail: {aliases: [chain armour, chainmail armour, mail], armour: 1}
scale armour: {aliases: [scale, scale mail], armour: 2, clumsy: true}
plate armour: {aliases: [plate, plate mail], armour: 3, clumsy: true}
shield: {extra_armour: 1}

healing potion: {aliases: [potion], heals: 10, cures: true, uses: 1}
bandages: {heals: 4, uses: 3, for_others: true, notes: [slow]}
poultices: {aliases: [poultices and herbs], heals: 7, uses: 2, for_others: true, notes: [slow]}
