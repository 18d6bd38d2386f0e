-- Where the rooms lie on the level-select screen.
local slabs = {COLUMNS = 5, PER_PAGE = 15, SIZE = 32, WIDTH = 176}

local COLUMN_WIDTH, ROW_HEIGHT = 36, 34

-- The numbers of the first and the last room on the page that has this one.
function slabs.page(number, count)
  local first = number - (number - 1) % slabs.PER_PAGE
  return first, math.min(first + slabs.PER_PAGE - 1, count)
end

-- The top left of a room's slab, from that of the first.
function slabs.place(number)
  local index = (number - 1) % slabs.PER_PAGE
  return index % slabs.COLUMNS * COLUMN_WIDTH, index // slabs.COLUMNS * ROW_HEIGHT
end

-- A room's title, or else its name, cut to fit.
function slabs.caption(name)
  local text = game.level_title(name)
  if text == "" then text = name end
  if draw.text_size(text) <= slabs.WIDTH then return text end
  while draw.text_size(text .. "…") > slabs.WIDTH do text = text:sub(1, utf8.offset(text, -1) - 1) end
  return text .. "…"
end

return slabs
