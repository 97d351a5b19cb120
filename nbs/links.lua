-- The notebooks' links are written for JupyterLab. This makes them work on the site and in README.md.

-- JupyterLab names a section by its heading, with hyphens for spaces. Pandoc has a rule of its own.
local function section_id(fragment)
  return pandoc.read("# " .. fragment, "markdown-smart").blocks[1].identifier
end

-- These notebooks are not on the site (see _quarto.yml), so a link to one becomes plain text.
local function is_plumbing(page)
  return page:match("/cli/") or page:match("/common/") or page:match("/views/") or page:match("/public/") or page:match("01_rows") or page:match("/files/0[1-7]_") or page:match("/files/1%d_")
end

function Link(link)
  local page, fragment = link.target:match("^([^#]*)#?(.*)$")
  if page ~= "" and not page:match("%.ipynb$") then
    return link
  end
  if quarto.doc.is_format("gfm") then
    link.target = "nbs/" .. link.target
  elseif is_plumbing(page) then
    return link.content
  elseif fragment ~= "" then
    link.target = page .. "#" .. section_id(fragment)
  end
  return link
end

-- In README.md, Quarto would put a figure's description in an attribute that nothing reads.
function Image(image)
  if quarto.doc.is_format("gfm") and image.attributes["fig-alt"] then
    return pandoc.Image(image.attributes["fig-alt"], image.src)
  end
end
