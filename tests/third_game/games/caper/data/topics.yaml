- title: Heat
  words: [heat, noticed, lie low]
  text: Each roll under 8 adds 1 heat. Lying low clears it.
