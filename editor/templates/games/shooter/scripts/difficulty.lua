-- What the title's choice changes. require("difficulty")() gives the row in force.
--   shields        hits that a ship can take
--   lives          spare ships at the start
--   repair_frames  a shield comes back after every so many frames; 0 for never
--   shot_speed     multiplies the speed of enemy shots
--   extra_shots    added to each side of a fan, and twice to a ring
--   fliers_shoot   even the smallest enemies fire once
local ROWS = {
  easy = { shields = 6, lives = 4, repair_frames = 420, shot_speed = 0.8, extra_shots = 0 },
  normal = { shields = 4, lives = 2, repair_frames = 0, shot_speed = 1, extra_shots = 0 },
  hard = { shields = 3, lives = 2, repair_frames = 0, shot_speed = 1.2, extra_shots = 1, fliers_shoot = true },
}

return function() return ROWS[game.vars.difficulty] end
