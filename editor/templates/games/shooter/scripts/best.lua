-- The best score is the score in a save slot of its own, so it outlasts losses and new games.
local SLOT = "best"
local best = {}

function best.score()
  local saved = game.peek_save(SLOT)
  return saved and saved.vars.score or 0
end

function best.record()
  if game.vars.score > best.score() then game.save(SLOT) end
end

return best
