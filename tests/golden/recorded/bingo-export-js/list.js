bingoGenerator = require("./generators/generator_bases/srl_generator_v5.js");

var bingoList = [
  null,
  [
    {
      "name": "Ring the harbour bell",
      "types": [
        "harbour"
      ]
    },
    {
      "name": "Pet the ferry cat",
      "types": [
        "animals"
      ]
    },
    {
      "name": "Pick 3 apples",
      "types": [
        "orchard"
      ]
    },
    {
      "name": "Buy a map",
      "types": [
        "shops"
      ]
    }
  ],
  [
    {
      "name": "Catch a mackerel",
      "types": [
        "fishing"
      ]
    },
    {
      "name": "Light a campfire",
      "types": [
        "camp"
      ]
    },
    {
      "name": "Collect 5 shells",
      "types": [
        "beach"
      ]
    },
    {
      "name": "Post a letter",
      "types": [
        "post"
      ]
    }
  ],
  [
    {
      "name": "Bake a loaf",
      "types": [
        "cooking"
      ]
    },
    {
      "name": "Find the cellar key",
      "types": [
        "keys"
      ]
    },
    {
      "name": "Row to the buoy",
      "types": [
        "rowing"
      ]
    },
    {
      "name": "Sketch the windmill",
      "types": [
        "art"
      ]
    }
  ],
  [
    {
      "name": "Win a game of darts",
      "types": [
        "tavern"
      ]
    },
    {
      "name": "Mine 5 copper",
      "types": [
        "mine"
      ]
    },
    {
      "name": "Plant 3 turnips",
      "types": [
        "garden"
      ]
    },
    {
      "name": "Learn a sea shanty",
      "types": [
        "music"
      ]
    }
  ],
  [
    {
      "name": "Shear a sheep",
      "types": [
        "animals"
      ]
    },
    {
      "name": "Open 2 chests",
      "types": [
        "chests"
      ]
    },
    {
      "name": "Climb the clock tower",
      "types": [
        "climbing"
      ]
    },
    {
      "name": "Spot a shooting star",
      "types": [
        "night"
      ]
    }
  ],
  [
    {
      "name": "Sell 10 apples",
      "types": [
        "orchard",
        "shops"
      ]
    },
    {
      "name": "Build a sandcastle",
      "types": [
        "beach"
      ]
    },
    {
      "name": "Mend a fishing net",
      "types": [
        "fishing"
      ]
    },
    {
      "name": "Read 3 library books",
      "types": [
        "library"
      ]
    }
  ],
  [
    {
      "name": "Deliver 3 parcels",
      "types": [
        "post"
      ]
    },
    {
      "name": "Cook a fish pie",
      "types": [
        "cooking"
      ]
    },
    {
      "name": "Sleep on the moor",
      "types": [
        "camp"
      ]
    },
    {
      "name": "Defeat 5 cave crabs",
      "types": [
        "combat"
      ]
    }
  ],
  [
    {
      "name": "Repair the jetty",
      "types": [
        "harbour"
      ]
    },
    {
      "name": "Forge a lantern",
      "types": [
        "forge"
      ]
    },
    {
      "name": "Brew a sleeping draught",
      "types": [
        "potions"
      ]
    },
    {
      "name": "Find 2 shrines",
      "types": [
        "shrines"
      ]
    }
  ],
  [
    {
      "name": "Reach the second mine level",
      "types": [
        "mine"
      ]
    },
    {
      "name": "Paint 3 portraits",
      "types": [
        "art"
      ]
    },
    {
      "name": "Grow a prize marrow",
      "types": [
        "garden"
      ]
    },
    {
      "name": "Beat the miller at chess",
      "types": [
        "tavern"
      ]
    }
  ],
  [
    {
      "name": "Row round Gull Rock",
      "types": [
        "rowing"
      ]
    },
    {
      "name": "Play at the bandstand",
      "types": [
        "music"
      ]
    },
    {
      "name": "Find 4 rusty keys",
      "types": [
        "keys"
      ]
    },
    {
      "name": "Map the north marsh",
      "types": [
        "maps"
      ]
    }
  ],
  [
    {
      "name": "Tame a wild pony",
      "types": [
        "animals"
      ]
    },
    {
      "name": "Open 6 chests",
      "types": [
        "chests"
      ]
    },
    {
      "name": "Own 3 hats",
      "types": [
        "shops"
      ]
    },
    {
      "name": "Catch 10 fireflies",
      "types": [
        "night"
      ]
    }
  ],
  [
    {
      "name": "Catch a moon eel",
      "types": [
        "fishing"
      ]
    },
    {
      "name": "Scale the chalk cliff",
      "types": [
        "climbing"
      ]
    },
    {
      "name": "Return the lost atlas",
      "types": [
        "library"
      ]
    },
    {
      "name": "Press a barrel of cider",
      "types": [
        "orchard"
      ]
    }
  ],
  [
    {
      "name": "Defeat the Marsh Warden",
      "types": [
        "combat"
      ]
    },
    {
      "name": "Cook 5 different meals",
      "types": [
        "cooking"
      ]
    },
    {
      "name": "Find a message in a bottle",
      "types": [
        "beach"
      ]
    },
    {
      "name": "Forge a steel axe",
      "types": [
        "forge"
      ]
    }
  ],
  [
    {
      "name": "Deliver to every farm",
      "types": [
        "post"
      ]
    },
    {
      "name": "Brew 4 different potions",
      "types": [
        "potions"
      ]
    },
    {
      "name": "Light 5 shrines",
      "types": [
        "shrines"
      ]
    },
    {
      "name": "Camp on three islands",
      "types": [
        "camp"
      ]
    }
  ],
  [
    {
      "name": "Mine a sapphire",
      "types": [
        "mine"
      ]
    },
    {
      "name": "Become harbour master",
      "types": [
        "harbour"
      ]
    },
    {
      "name": "Map the sea caves",
      "types": [
        "maps"
      ]
    },
    {
      "name": "Harvest 6 kinds of crop",
      "types": [
        "garden"
      ]
    }
  ],
  [
    {
      "name": "Win the regatta",
      "types": [
        "rowing"
      ]
    },
    {
      "name": "Hang a painting in the town hall",
      "types": [
        "art"
      ]
    },
    {
      "name": "Win the tavern quiz",
      "types": [
        "tavern"
      ]
    },
    {
      "name": "Open the smugglers' door",
      "types": [
        "keys"
      ]
    }
  ],
  [
    {
      "name": "Befriend the white stag",
      "types": [
        "animals"
      ]
    },
    {
      "name": "Learn 6 songs",
      "types": [
        "music"
      ]
    },
    {
      "name": "Open 12 chests",
      "types": [
        "chests"
      ]
    },
    {
      "name": "Chart 4 constellations",
      "types": [
        "night"
      ]
    }
  ],
  [
    {
      "name": "Catch 12 kinds of fish",
      "types": [
        "fishing"
      ]
    },
    {
      "name": "Save 2,000 crowns",
      "types": [
        "shops"
      ]
    },
    {
      "name": "Reach the eagle's nest",
      "types": [
        "climbing"
      ]
    },
    {
      "name": "Decode the old logbook",
      "types": [
        "library"
      ]
    }
  ],
  [
    {
      "name": "Defeat the Drowned Knight",
      "types": [
        "combat"
      ]
    },
    {
      "name": "Win the baking contest",
      "types": [
        "cooking"
      ]
    },
    {
      "name": "Graft a golden pear",
      "types": [
        "orchard"
      ]
    },
    {
      "name": "Raise the sunken bell",
      "types": [
        "beach"
      ]
    }
  ],
  [
    {
      "name": "Forge a full suit of armour",
      "types": [
        "forge"
      ]
    },
    {
      "name": "Light 10 shrines",
      "types": [
        "shrines"
      ]
    },
    {
      "name": "Deliver the governor's letter",
      "types": [
        "post"
      ]
    },
    {
      "name": "Cure the keeper's fever",
      "types": [
        "potions"
      ]
    }
  ],
  [
    {
      "name": "Reach the bottom of the mine",
      "types": [
        "mine"
      ]
    },
    {
      "name": "Map every island",
      "types": [
        "maps"
      ]
    },
    {
      "name": "Launch your own ship",
      "types": [
        "harbour"
      ]
    },
    {
      "name": "Restore the walled garden",
      "types": [
        "garden"
      ]
    }
  ],
  [
    {
      "name": "Row through the whirlpool",
      "types": [
        "rowing"
      ]
    },
    {
      "name": "Conduct the midsummer concert",
      "types": [
        "music"
      ]
    },
    {
      "name": "Finish the chapel mural",
      "types": [
        "art"
      ]
    },
    {
      "name": "Survive a storm in a tent",
      "types": [
        "camp"
      ]
    }
  ],
  [
    {
      "name": "Open the admiral's vault",
      "types": [
        "keys",
        "chests"
      ]
    },
    {
      "name": "Climb all three peaks",
      "types": [
        "climbing"
      ]
    },
    {
      "name": "Buy the tavern",
      "types": [
        "tavern"
      ]
    },
    {
      "name": "See the green comet",
      "types": [
        "night"
      ]
    }
  ],
  [
    {
      "name": "Land the Old Pike",
      "types": [
        "fishing"
      ]
    },
    {
      "name": "Fill the library's last shelf",
      "types": [
        "library"
      ]
    },
    {
      "name": "Brew the elixir of tides",
      "types": [
        "potions"
      ]
    },
    {
      "name": "Ride the great turtle",
      "types": [
        "animals"
      ]
    }
  ],
  [
    {
      "name": "Relight the lighthouse",
      "types": [
        "shrines"
      ]
    },
    {
      "name": "Defeat the Kraken",
      "types": [
        "combat"
      ]
    },
    {
      "name": "Forge the star compass",
      "types": [
        "forge"
      ]
    },
    {
      "name": "Sail off the edge of the map",
      "types": [
        "maps"
      ]
    }
  ]
];
