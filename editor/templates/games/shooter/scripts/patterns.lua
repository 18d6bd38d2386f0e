-- Ways to fly. Each runs in a flier's move thread, so it can wait, and when it returns the flier
-- keeps its last velocity. To add one, also add its name to the choices in objects/enemies/flier.xml.
local guns = require "guns"
local patterns = {}

-- 1 (down) in the top half of the screen, and -1 (up) in the bottom half.
local function towards_middle(flier)
  return flier.y < game.screen_height / 2 and 1 or -1
end

-- Sets its velocity as seen on the screen, which is itself moving.
local function head(flier, angle)
  flier.vx = game.camera().speed + flier.speed * math.cos(angle)
  flier.vy = flier.speed * math.sin(angle)
end

function patterns.straight(flier)
  head(flier, guns.LEFT)
end

function patterns.weave(flier)
  local side = towards_middle(flier)
  head(flier, guns.LEFT)
  for frame = 1, math.huge do
    flier.vy = side * 0.8 * flier.speed * math.cos(frame / 18)
    wait()
  end
end

-- Flies in, turns one full circle, and flies on.
function patterns.loop(flier)
  local TURN_FRAMES = 110
  local side = towards_middle(flier)
  head(flier, guns.LEFT)
  wait(70)
  for frame = 1, TURN_FRAMES do
    head(flier, guns.LEFT - side * 2 * math.pi * frame / TURN_FRAMES)
    wait()
  end
end

-- Flies in, crosses to the other half of the screen, and flies on.
function patterns.swoop(flier)
  local CROSSING_FRAMES = 80
  local side = towards_middle(flier)
  head(flier, guns.LEFT)
  wait(25)
  for frame = 1, CROSSING_FRAMES do
    head(flier, guns.LEFT - side * 0.8 * math.sin(math.pi * frame / CROSSING_FRAMES))
    wait()
  end
end

-- Lines up with the nearest ship, then charges.
function patterns.charge(flier)
  flier.vx = game.camera().speed - 1
  for _ = 1, 45 do
    local ship = guns.nearest_ship(flier)
    flier.vy = ship and math.max(-1, math.min(1, (ship.y - flier.y) / 16)) or 0
    wait()
  end
  head(flier, guns.LEFT)
end

-- Steers for the nearest ship until its fuel is gone.
function patterns.chase(flier)
  local SHARPEST_TURN = 0.02
  local angle = guns.LEFT
  for _ = 1, 100 do
    local wanted = guns.aim(flier) % (2 * math.pi)
    angle = angle + math.max(-SHARPEST_TURN, math.min(SHARPEST_TURN, wanted - angle))
    head(flier, angle)
    flier.rotation = math.deg(angle - guns.LEFT)
    wait()
  end
end

-- Flies in, stays for a while, and leaves.
function patterns.hover(flier)
  head(flier, guns.LEFT)
  wait(50)
  flier.vx = game.camera().speed
  wait(180)
  head(flier, guns.LEFT)
end

return patterns
