// What all pages share. Users' words come only from `data`, as strings, so they are never read as markup.

#let data = json(bytes(sys.inputs.data))
#let colour(name) = rgb(data.colours.at(name))
#let serif = ("Libertinus Serif", ..data.fonts)
#let hair = 0.4pt + colour("faint")

// No taller than a capital as far as its line knows, so that lines with and without icons are evenly spaced.
#let art(source, size: 1.15em) = box(width: size, height: 0.7em,
  place(top, dy: (0.7em - size) / 2, box(width: size, height: size, image(bytes(source), format: "svg", height: size))))
// Smaller than the type around it, but never under 7 points.
#let smaller(body, by: 0.85, ..style) = context text(calc.max(7pt, text.size * by), ..style, body)
#let small-caps(words, fill: colour("soft")) = smaller(upper(words), by: 0.78, weight: 700, tracking: 0.03em, fill: fill)
#let secret-tag = box(art(data.eye, size: 1em) + h(0.15em) + small-caps("secret", fill: colour("secret")))
#let aloud(words, size: 1.12em) = text(size, font: serif, style: "italic", words)
#let gm-note(words) = text(fill: colour("secret"), small-caps("GM", fill: colour("secret")) + " " + words)

// A figure stays on the line of what it counts.
#let tied(words) = words.replace(regex("(\d) (Energy|Wound|Cohesion|Domination|Defense|round|lull|panic)"),
  found => found.captures.join("\u{a0}"))

#let rule-line(line) = {
  if line.icon != "" { art(line.icon) + sym.space.nobreak }
  if line.label != "" { strong(line.label) + h(0.25em) + " " }
  if line.secret { secret-tag + " " }
  if line.done { small-caps("done") + " " }
  if line.failed { strike(stroke: 0.7pt + colour("danger"), tied(line.text)) + " " + small-caps("failed", fill: colour("danger")) } else { tied(line.text) }
}

#let section(words) = block(above: 1.1em, below: 0.45em, sticky: true, width: 100%, stroke: (bottom: 0.7pt + colour("line")),
  inset: (bottom: 0.3em), text(1.35em, font: serif, weight: 700, words))

// A section that is not split between pages.
#let whole-section(words, body, breakable: false) = block(above: 1.1em, breakable: breakable, section(words) + body)

#let item-head(item) = {
  art(item.icon, size: 1.3em) + h(0.35em)
  text(1.08em, weight: 700, fill: colour(if item.side == none { "ink" } else { item.side }), item.name)
  if item.kind != "" { h(0.45em, weak: true) + small-caps(item.kind) }
  if item.secret { " " + secret-tag }
}

#let item-body(item) = {
  if item.description != "" { par(aloud(item.description)) }
  for line in item.lines { par(rule-line(line)) }
  if item.notes != "" { par(gm-note(item.notes)) }
}

#let subheading(words) = block(above: 0pt, below: 0pt, sticky: true, width: 100%, inset: (top: 0.55em, bottom: 0.25em),
  block(width: 100%, stroke: (bottom: hair), inset: (bottom: 0.3em), text(1.2em, font: serif, weight: 700, words)))

// The smallest type is for a page that is full, so its lines are set closer too.
#let packed(body, ..style) = context {
  let full = text.size <= 7pt
  set par(leading: if full { 0.42em } else { 0.5em }, spacing: if full { 0.52em } else { 0.64em })
  block(width: 100%, above: 0pt, below: 0pt, inset: (y: if full { 0.3em } else { 0.42em }), ..style, body)
}

#let definition(line) = packed(breakable: line.text.len() > 600, par(hanging-indent: 0.9em, rule-line(line)))

// Blocks, between which a column may break.
#let entry(item) = if item.is_rule {
  (if item.name != "" { subheading(item.name) } + item.lines.map(definition).join(),)
} else {
  // Marks that are only named follow the zone's name.
  let named = item.lines.filter(line => line.text == "" and line.label.len() < 40)
  let lines = item.lines.filter(line => line not in named)
  let head = item-head(item) + named.map(line => h(0.4em, weak: true) + sym.zws + h(0.2em) + box(rule-line(line))).join()
  let parts = lines.map(line => par(rule-line(line)))
  if item.description != "" { parts.insert(0, par(aloud(item.description))) }
  if item.notes != "" { parts.push(par(gm-note(item.notes))) }
  // Only before a long paragraph, so that no short line is left by itself.
  let cut = lines.enumerate().position(((number, line)) => number > 0 and line.text.len() > 120)
  let cut = if cut == none { parts.len() } else { cut + int(item.description != "") }
  let indented(parts) = if parts != () { pad(left: 0.9em, parts.join()) }
  let first = packed(block(sticky: parts != (), below: 0.55em, par(hanging-indent: 0.9em, head)) + indented(parts.slice(0, cut)))
  if cut == parts.len() { (first,) } else { (first, packed(v(-0.2em) + indented(parts.slice(cut)))) }
}

#let panel(body) = block(width: 100%, inset: (x: 0.8em, y: 0.65em), radius: 3pt, fill: colour("card"),
  stroke: (left: 2.5pt + colour("line"), rest: hair), body)

// Blocks in columns of about one height, which typst's own columns do not give. Needs context.
#let balanced(blocks, count, width, gutter: 12pt) = {
  let blocks = blocks.flatten()
  let heights = blocks.map(each => measure(each, width: (width - gutter * (count - 1)) / count).height)
  // The least height at which they fit, found by halving.
  let stacked(most) = {
    let (stacks, filled) = (((),), 0pt)
    for (each, height) in blocks.zip(heights) {
      if filled > 0pt and filled + height > most { stacks.push(()); filled = 0pt }
      stacks.last().push(each)
      filled += height
    }
    stacks
  }
  let (low, high) = (0pt, heights.sum(default: 0pt) + 1pt)
  while high - low > 1pt {
    let middle = (low + high) / 2
    if stacked(middle).len() <= count { high = middle } else { low = middle }
  }
  let stacks = stacked(high)
  // Columns that ran on to another page would be read out of order.
  block(above: 0pt, below: 0pt, breakable: high > 640pt, grid(columns: (1fr,) * count, gutter: gutter, ..stacks.map(each => each.join())))
}

