-- For enemies that lie in wait.
local watch = {}

-- Waits until the fox is under the watcher, and within `reach` pixels to either side. Returns it.
function watch.for_fox(watcher, reach)
  while true do
    local fox = game.player()
    local below = fox and fox.y - watcher.y or 0
    if below > 0 and below < 144 and math.abs(fox.x - watcher.x) < reach then return fox end
    wait()
  end
end

return watch
