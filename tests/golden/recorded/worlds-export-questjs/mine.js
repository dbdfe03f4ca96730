"use strict"

settings.title = "The Salt Mine"
settings.author = ""
settings.intro = "The night shift went down forty years ago. Their lamps are still burning."
settings.roomTemplate[0] = "#{hereName}"

createItem("me", PLAYER(), {loc:"r_m1_m1", synonyms:["me", "myself"], examine:"As ever."})

createRoom("r_m1_m1", {alias:"The Cage", headingAlias:"The Cage", desc:"The lift settles on its springs. Far above, someone rings twice, and the cable goes slack.", smell:"Hot grease.", northeast:new Exit("r_0_0")})
createItem("t1", TAKEABLE(), {loc:"r_m1_m1", alias:"brass tally", synonyms:["brass","tally"], examine:"Number 112. Your name is already on the back."})

createRoom("r_0_0", {alias:"Echoing Gallery", headingAlias:"Echoing Gallery", desc:"Pick marks cover the walls like fish scales. The rails underfoot are bright with use.", smell:"Dry air that cracks your lips.", east:new Exit("r_1_0"), southwest:new Exit("r_m1_m1")})

createRoom("r_0_1", {alias:"Timbered Gallery", headingAlias:"Timbered Gallery", desc:"Pick marks cover the walls like fish scales. The rails underfoot are bright with use. Someone&#39;s lunch is laid out on a ledge.", smell:"Fresh bread.", east:new Exit("r_1_1")})
createItem("t2", TAKEABLE(), {loc:"r_0_1", alias:"tin of tea", synonyms:["tin","of","tea"], examine:"The salt has kept it perfectly."})

createRoom("r_1_0", {alias:"Echoing Gallery", headingAlias:"Echoing Gallery", desc:"Pick marks cover the walls like handwriting. The rails underfoot are furred with salt. A cart rolls slowly past, uphill.", smell:"Dry air that cracks your lips.", north:new Exit("r_1_1"), west:new Exit("r_0_0")})
createItem("t3", {loc:"r_1_0", alias:"cart", synonyms:["cart"], examine:"Half full, and warm to the touch.", scenery:true})

createRoom("r_1_1", {alias:"Grey Gallery", headingAlias:"Grey Gallery", desc:"Pick marks cover the walls like fish scales. The rails underfoot are furred with salt.", smell:"Dry air that cracks your lips.", east:new Exit("r_2_1"), south:new Exit("r_1_0"), west:new Exit("r_0_1")})

createRoom("r_2_1", {alias:"Old Adit", headingAlias:"Old Adit", desc:"Ferns, rain and a rusted gate. On the board beside it hang forty tallies, and one empty hook.", smell:"Wet grass.", west:new Exit("r_1_1")})
