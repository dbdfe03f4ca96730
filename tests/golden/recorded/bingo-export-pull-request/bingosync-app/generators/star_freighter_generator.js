bingoGenerator = require("./generators/generator_bases/synerGen.js");

var bingoList = {
  "bingoTypes": {
    "mining": {
      "Max": 3
    },
    "combat": {
      "Max": 3
    },
    "trade": {
      "Max": 3
    },
    "travel": {
      "Max": 3
    },
    "crew": {
      "Max": 3
    }
  },
  "maxScore": 14,
  "ore20": {
    "Desc": "Mine 20 ore",
    "Types": [
      "mining"
    ],
    "Excludes": [
      "ore50"
    ]
  },
  "ore50": {
    "Desc": "Mine 50 ore",
    "Types": [
      "mining"
    ],
    "Excludes": [
      "ore20"
    ],
    "Score": 1
  },
  "comet": {
    "Desc": "Mine a comet",
    "Types": [
      "mining"
    ],
    "Score": 1
  },
  "crystal": {
    "Desc": "Find a void crystal",
    "Types": [
      "mining"
    ],
    "Score": 2
  },
  "drill": {
    "Desc": "Upgrade the drill twice",
    "Types": [
      "mining"
    ]
  },
  "pirates3": {
    "Desc": "Defeat 3 pirates",
    "Types": [
      "combat"
    ],
    "Excludes": [
      "pirates10",
      "peace"
    ]
  },
  "pirates10": {
    "Desc": "Defeat 10 pirates",
    "Types": [
      "combat"
    ],
    "Excludes": [
      "pirates3",
      "peace"
    ],
    "Score": 1
  },
  "queen": {
    "Desc": "Defeat the Pirate Queen",
    "Types": [
      "combat"
    ],
    "Excludes": [
      "peace"
    ],
    "Score": 2
  },
  "peace": {
    "Desc": "Cross a sector without firing",
    "Excludes": [
      "pirates3",
      "pirates10",
      "queen"
    ],
    "Score": 1
  },
  "drones": {
    "Desc": "Disable a drone swarm",
    "Types": [
      "combat"
    ],
    "Score": 1
  },
  "bounty": {
    "Desc": "Claim a bounty",
    "Types": [
      "combat"
    ]
  },
  "credits1k": {
    "Desc": "Hold 1,000 credits",
    "Types": [
      "trade"
    ],
    "Excludes": [
      "credits5k"
    ]
  },
  "credits5k": {
    "Desc": "Hold 5,000 credits",
    "Types": [
      "trade"
    ],
    "Excludes": [
      "credits1k"
    ],
    "Score": 2
  },
  "spice": {
    "Desc": "Sell spice at a profit",
    "Types": [
      "trade"
    ]
  },
  "smuggle": {
    "Desc": "Smuggle cargo past a patrol",
    "Types": [
      "trade"
    ],
    "Score": 1
  },
  "auction": {
    "Desc": "Win an auction",
    "Types": [
      "trade"
    ],
    "Score": 1
  },
  "moons": {
    "Desc": "Land on 3 moons",
    "Types": [
      "travel"
    ]
  },
  "nebula": {
    "Desc": "Fly through the nebula",
    "Types": [
      "travel"
    ]
  },
  "wormhole": {
    "Desc": "Take a wormhole",
    "Types": [
      "travel"
    ],
    "Score": 1
  },
  "rim": {
    "Desc": "Reach the outer rim",
    "Types": [
      "travel"
    ],
    "Score": 2
  },
  "rings": {
    "Desc": "Race round the ringed planet",
    "Types": [
      "travel"
    ]
  },
  "wreck": {
    "Desc": "Board the old wreck",
    "Synergy": [
      "logs"
    ]
  },
  "logs": {
    "Desc": "Read the captain's last log"
  },
  "reactor": {
    "Desc": "Restart the wreck's reactor",
    "Score": 1
  },
  "pilot": {
    "Desc": "Hire a pilot",
    "Types": [
      "crew"
    ]
  },
  "cook": {
    "Desc": "Hire a cook",
    "Types": [
      "crew"
    ]
  },
  "robot": {
    "Desc": "Repair the stowaway robot",
    "Types": [
      "crew"
    ],
    "Score": 1
  },
  "fullcrew": {
    "Desc": "Fill every bunk",
    "Types": [
      "crew"
    ],
    "Score": 2
  },
  "fern": {
    "Desc": "Grow a fern in orbit",
    "Synergy": [
      "eggs"
    ]
  },
  "whale": {
    "Desc": "Photograph a star whale",
    "Score": 1
  },
  "eggs": {
    "Desc": "Hatch a moon-moth egg"
  },
  "paint": {
    "Desc": "Repaint the hull"
  },
  "shield": {
    "Desc": "Fit a second shield"
  },
  "beacon": {
    "Desc": "Answer a distress call"
  },
  "probe": {
    "Desc": "Launch 5 probes"
  },
  "eclipse": {
    "Desc": "Watch an eclipse"
  },
  "tow": {
    "Desc": "Tow a stranded ship home",
    "Score": 1
  },
  "radio": {
    "Desc": "Tune in to the ghost station"
  },
  "dock": {
    "Desc": "Dock without the autopilot"
  },
  "walk": {
    "Desc": "Take a spacewalk"
  },
  "noodles": {
    "Desc": "Eat at the noodle bar"
  },
  "chess": {
    "Desc": "Beat the ship's computer at chess"
  },
  "flare": {
    "Desc": "Shelter from a solar flare"
  },
  "mail": {
    "Desc": "Carry the mail to Station Nine"
  }
};
