// What all pages share. Users' words come only from `data`, as strings, so they are never read as markup.

#let data = json(bytes(sys.inputs.data))
#let colour(name) = rgb(data.colours.at(name))
#let serif = ("Libertinus Serif", ..data.fonts)
#let hair = 0.4pt + colour("faint")

#let art(source, size: 1.15em) = box(baseline: 0.18 * size, image(bytes(source), format: "svg", height: size))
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
  tied(line.text)
}

#let section(words) = block(above: 1.4em, below: 0.6em, sticky: true, width: 100%, stroke: (bottom: 0.7pt + colour("line")),
  inset: (bottom: 0.3em), text(1.35em, font: serif, weight: 700, words))

// A section that is not split between pages.
#let whole-section(words, body, breakable: false) = block(above: 1.4em, breakable: breakable, section(words) + body)

#let item-head(item) = {
  art(item.icon, size: 1.3em) + h(0.35em)
  text(1.08em, weight: 700, fill: colour(if item.side == none { "ink" } else { item.side }), item.name)
  if item.kind != "" { h(0.45em, weak: true) + small-caps(item.kind) }
  if item.secret { " " + secret-tag }
}

#let item-body(item) = {
  if item.description != "" { par(aloud(item.description)) }
  // Marks that are only named share a line.
  let (named, told) = (item.lines.filter(line => line.text == ""), item.lines.filter(line => line.text != ""))
  if named != () { par(named.map(rule-line).join(h(0.3em))) }
  for line in told { par(rule-line(line)) }
  if item.notes != "" { par(gm-note(item.notes)) }
}

#let subheading(words) = block(above: 0pt, below: 0pt, sticky: true, width: 100%, inset: (top: 0.55em, bottom: 0.25em),
  block(width: 100%, stroke: (bottom: hair), inset: (bottom: 0.3em), text(1.2em, font: serif, weight: 700, words)))

#let definition(line) = block(width: 100%, above: 0pt, below: 0pt, breakable: line.text.len() > 600, inset: (y: 0.36em),
  par(hanging-indent: 0.9em, rule-line(line)))

#let entry(item) = if item.is_rule {
  if item.name != "" { subheading(item.name) }
  item.lines.map(definition).join()
} else {
  block(width: 100%, above: 0pt, below: 0pt, inset: (y: 0.5em), {
    set par(spacing: 0.58em)
    block(sticky: true, below: 0.5em, item-head(item))
    if item-body(item) != none { pad(left: 1.65em, item-body(item)) }
  })
}

#let panel(body) = block(width: 100%, inset: (x: 0.8em, y: 0.65em), radius: 3pt, fill: colour("card"),
  stroke: (left: 2.5pt + colour("line"), rest: hair), body)

// Blocks in columns of about one height, which typst's own columns do not give. Needs context.
#let balanced(blocks, count, width, gutter: 14pt) = {
  let heights = blocks.map(each => measure(each, width: (width - gutter * (count - 1)) / count).height)
  let share = heights.sum(default: 0pt) / count
  let (stacks, filled) = (((),) * count, 0pt)
  for (each, height) in blocks.zip(heights) {
    stacks.at(calc.min(count - 1, calc.floor((filled + height / 2.01) / share))).push(each)
    filled += height
  }
  grid(columns: (1fr,) * count, gutter: gutter, ..stacks.map(each => each.join()))
}

