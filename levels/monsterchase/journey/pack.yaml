name: Journey
description: Night after night, from the garden gate to home. The die that you take is a die that no monster gets.
