"The Salt Mine" by "Anonymous"

A room has a text called scent.

Instead of smelling a room when the scent of the noun is not empty, say "[scent of the noun][paragraph break]".

When play begins, say "The night shift went down forty years ago. Their lamps are still burning.".

r_m1_m1 is a privately-named room. The printed name of r_m1_m1 is "The Cage". The description of r_m1_m1 is "The lift settles on its springs. Far above, someone rings twice, and the cable goes slack.". The scent of r_m1_m1 is "Hot grease.".

r_0_0 is a privately-named room. The printed name of r_0_0 is "Echoing Gallery". The description of r_0_0 is "Pick marks cover the walls like fish scales. The rails underfoot are bright with use.". The scent of r_0_0 is "Dry air that cracks your lips.".

r_0_1 is a privately-named room. The printed name of r_0_1 is "Timbered Gallery". The description of r_0_1 is "Pick marks cover the walls like fish scales. The rails underfoot are bright with use. Someone[apostrophe]s lunch is laid out on a ledge.". The scent of r_0_1 is "Fresh bread.".

r_1_0 is a privately-named room. The printed name of r_1_0 is "Echoing Gallery". The description of r_1_0 is "Pick marks cover the walls like handwriting. The rails underfoot are furred with salt. A cart rolls slowly past, uphill.". The scent of r_1_0 is "Dry air that cracks your lips.".

r_1_1 is a privately-named room. The printed name of r_1_1 is "Grey Gallery". The description of r_1_1 is "Pick marks cover the walls like fish scales. The rails underfoot are furred with salt.". The scent of r_1_1 is "Dry air that cracks your lips.".

r_2_1 is a privately-named room. The printed name of r_2_1 is "Old Adit". The description of r_2_1 is "Ferns, rain and a rusted gate. On the board beside it hang forty tallies, and one empty hook.". The scent of r_2_1 is "Wet grass.".

r_0_0 is northeast of r_m1_m1.

r_1_0 is east of r_0_0.

r_1_1 is east of r_0_1.

r_1_1 is north of r_1_0.

r_2_1 is east of r_1_1.

A k1 is a kind of thing. The printed plural name of a k1 is usually "brass tallies". Understand "brass" or "tally" as a k1.

t1 is a privately-named improper-named k1 in r_m1_m1. The printed name of t1 is "brass tally". The description of t1 is "Number 112. Your name is already on the back.".

A k2 is a kind of thing. The printed plural name of a k2 is usually "tins of tea". Understand "tin" or "of" or "tea" as a k2.

t2 is a privately-named improper-named k2 in r_0_1. The printed name of t2 is "tin of tea". The description of t2 is "The salt has kept it perfectly.".

A k3 is a kind of thing. The printed plural name of a k3 is usually "carts". Understand "cart" as a k3.

t3 is a privately-named improper-named k3 in r_1_0. The printed name of t3 is "cart". The description of t3 is "Half full, and warm to the touch.". t3 is scenery.

The player is in r_m1_m1.
