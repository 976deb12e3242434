# Lines that close a bargain, or lean on a score or a sum that was just spoken of.
- rules: moves
  scene: &for_sale {memory: {things: [net, money], mentions: [{name: net, sort: thing, price: 7, for_sale: true}, {name: money, sort: money, count: 7, price: 7}]}}
  want: act
  frames: [{move: buy, item: net, price: 7}]
  lines: [deal, "ok, 7"]
- {rules: moves, scene: *for_sale, want: ask, frames: [{move: buy, item: net, price: 7}], lines: ["what a swindle, deal"]}
- {rules: moves, scene: *for_sale, want: ignore, lines: ["ok, 5", no deal]}
- rules: moves
  scene: &wanted {memory: {things: [rope], mentions: [{name: rope, sort: thing, price: 3, wanted: true}]}}
  want: act
  frames: [{move: sell, item: rope, price: 3}]
  lines: [deal, sold]
- {rules: moves, scene: *wanted, want: ask, frames: [{move: sell, item: rope, price: 3}], lines: ["what a swindle, deal"]}
- {rules: moves, scene: {memory: {things: [money], mentions: [{name: money, sort: money, count: 7, price: 7}]}}, want: ask, frames: [{move: adjust, amount: -7}], lines: [deal]}
- {rules: moves, scene: &asked {memory: {last_speaker: Dax, addressees: [Dax]}}, want: ask, frames: [{move: give, targets: [Dax], amount: 4}], lines: ["here you go, 4"]}
- {rules: moves, scene: *asked, want: ask, frames: [{move: give, targets: [Dax], item: rope}], lines: [have my rope]}
- {rules: moves, scene: {memory: {score: dex}}, want: ask, frames: [{move: set, stat: dex, amount: 14}], lines: [it should be 14]}
- {rules: moves, want: ignore, lines: [it should be 14, "and mine?"]}
- {rules: moves, want: act, frames: [{move: gain, item: dagger, name: Dax}], lines: [I take the dagger from Dax]}
