-- Patterns of enemy shots. `muzzle` is an object, or any table with x and y. Angles are in radians,
-- clockwise from the right, and angles and speeds are those seen on the screen.
local difficulty = require "difficulty"
local guns = { LEFT = math.pi, UP = -math.pi / 2, DOWN = math.pi / 2 }

-- Nil if no ship is left.
function guns.nearest_ship(place)
  local nearest, shortest = nil, math.huge
  for _, ship in ipairs(objects("ship")) do
    local distance = math.abs(ship.x - place.x) + math.abs(ship.y - place.y)
    if distance < shortest then nearest, shortest = ship, distance end
  end
  return nearest
end

function guns.aim(muzzle)
  local ship = guns.nearest_ship(muzzle)
  return ship and math.atan(ship.y - muzzle.y, ship.x - muzzle.x) or guns.LEFT
end

-- Enemies hold their fire from close by and from the far left, where nobody could dodge or answer it.
function guns.is_fair(muzzle)
  local ship = guns.nearest_ship(muzzle)
  if not ship or muzzle.x < game.camera().x + 64 then return false end
  return math.abs(ship.x - muzzle.x) + math.abs(ship.y - muzzle.y) > 56
end

function guns.fire(muzzle, angle, speed, shot)
  speed = speed * difficulty().shot_speed
  return spawn(shot or "enemy.orb", {
    x = muzzle.x,
    y = muzzle.y,
    vx = math.cos(angle) * speed + game.camera().speed,
    vy = math.sin(angle) * speed,
  })
end

-- A needle points the way that it flies.
function guns.needle(muzzle, angle, speed)
  guns.fire(muzzle, angle, speed, "enemy.needle").rotation = math.deg(angle)
end

function guns.fan(muzzle, angle, speed, count)
  local GAP = 0.36
  count = count + 2 * difficulty().extra_shots
  for number = 1, count do
    guns.fire(muzzle, angle + (number - (count + 1) / 2) * GAP, speed)
  end
end

function guns.ring(muzzle, angle, speed, count)
  count = count + 2 * difficulty().extra_shots
  for number = 1, count do
    guns.fire(muzzle, angle + 2 * math.pi * number / count, speed)
  end
end

-- Throws a shell in an arc, which comes down `reach` pixels to the left.
function guns.lob(muzzle, reach, frames)
  local shell = spawn("enemy.shell", { x = muzzle.x, y = muzzle.y })
  shell.vx, shell.vy = game.camera().speed - reach / frames, -shell.ay * frames / 2
end

return guns
