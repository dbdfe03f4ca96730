{
  "GAME": {
    "start": "r_m1_m1",
    "intro": "The night shift went down forty years ago. Their lamps are still burning.",
    "end": {
      "in_room": "r_2_1"
    }
  },
  "ROOMS": {
    "r_m1_m1": {
      "short_desc": "The Cage",
      "long_desc": "The lift settles on its springs. Far above, someone rings twice, and the cable goes slack.",
      "connections": [
        {
          "to": "r_0_0",
          "direction": "NORTHEAST"
        }
      ]
    },
    "r_0_0": {
      "short_desc": "Echoing Gallery",
      "long_desc": "Pick marks cover the walls like fish scales. The rails underfoot are bright with use.",
      "connections": [
        {
          "to": "r_1_0",
          "direction": "EAST"
        },
        {
          "to": "r_m1_m1",
          "direction": "SOUTHWEST"
        }
      ]
    },
    "r_0_1": {
      "short_desc": "Timbered Gallery",
      "long_desc": "Pick marks cover the walls like fish scales. The rails underfoot are bright with use. Someone's lunch is laid out on a ledge.",
      "connections": [
        {
          "to": "r_1_1",
          "direction": "EAST"
        }
      ]
    },
    "r_1_0": {
      "short_desc": "Echoing Gallery",
      "long_desc": "Pick marks cover the walls like handwriting. The rails underfoot are furred with salt. A cart rolls slowly past, uphill.",
      "connections": [
        {
          "to": "r_1_1",
          "direction": "NORTH"
        },
        {
          "to": "r_0_0",
          "direction": "WEST"
        }
      ]
    },
    "r_1_1": {
      "short_desc": "Grey Gallery",
      "long_desc": "Pick marks cover the walls like fish scales. The rails underfoot are furred with salt.",
      "connections": [
        {
          "to": "r_2_1",
          "direction": "EAST"
        },
        {
          "to": "r_1_0",
          "direction": "SOUTH"
        },
        {
          "to": "r_0_1",
          "direction": "WEST"
        }
      ]
    },
    "r_2_1": {
      "short_desc": "Old Adit",
      "long_desc": "Ferns, rain and a rusted gate. On the board beside it hang forty tallies, and one empty hook.",
      "connections": [
        {
          "to": "r_1_1",
          "direction": "WEST"
        }
      ]
    }
  },
  "ITEMS": {
    "brass_tally": {
      "short_desc": "brass tally",
      "long_desc": "Number 112. Your name is already on the back.",
      "in": "r_m1_m1",
      "actions": [
        {
          "action": "TAKE",
          "text_success": "Taken.",
          "text_fail": "You cannot take that."
        }
      ]
    },
    "tin_of_tea": {
      "short_desc": "tin of tea",
      "long_desc": "The salt has kept it perfectly.",
      "in": "r_0_1",
      "actions": [
        {
          "action": "TAKE",
          "text_success": "Taken.",
          "text_fail": "You cannot take that."
        }
      ]
    },
    "cart": {
      "short_desc": "cart",
      "long_desc": "Half full, and warm to the touch.",
      "in": "r_1_0",
      "actions": []
    }
  },
  "NPCS": {}
}
