name: Journey
description: One night, from the garden gate to home. The die that you take is a die that no monster gets.
