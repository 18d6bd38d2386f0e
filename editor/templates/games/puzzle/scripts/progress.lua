-- Which rooms there are and how far the player has got. A list is the name of a game variable that
-- holds rooms, one a line: "solved" or "starred".
local progress = {}

-- All levels but the three screens, so a new or imported room needs no entry anywhere.
function progress.rooms()
  local names, vars = {}, game.vars
  for _, name in ipairs(game.levels()) do
    if name ~= vars.title and name ~= vars.menu and name ~= vars.ending then names[#names + 1] = name end
  end
  return names
end

function progress.as_set(list)
  local set = {}
  for name in game.vars[list]:gmatch("[^\n]+") do set[name] = true end
  return set
end

function progress.count(list)
  local set, count = progress.as_set(list), 0
  for _, name in ipairs(progress.rooms()) do
    if set[name] then count = count + 1 end
  end
  return count
end

local function add(list, name)
  if not progress.as_set(list)[name] then game.vars[list] = game.vars[list] .. name .. "\n" end
end

-- Does nothing once this run has progress of its own.
function progress.load()
  local saved, vars = game.peek_save("progress"), game.vars
  if saved and vars.solved == "" then
    vars.solved, vars.starred, vars.room = saved.vars.solved, saved.vars.starred, saved.vars.room
  end
end

-- The slot is damaged, or from a newer version. An empty one gives no reason.
function progress.is_unusable()
  local _, reason = game.has_save("progress")
  return reason ~= nil
end

-- For the event won: notes this room, chooses where the win leads, and saves.
function progress.record_win()
  progress.load()
  local is_new = not progress.as_set("solved")[game.level]
  local score = objects("score")[1]
  add("solved", game.level)
  if not score or score.par == 0 or game.turn <= score.par then add("starred", game.level) end

  local was_last = is_new and progress.count("solved") == #progress.rooms()
  game.vars.room = game.level
  game.go(was_last and game.vars.ending or game.vars.menu)
  game.save("progress")
end

return progress
