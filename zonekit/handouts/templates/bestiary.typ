// Stat blocks.

#let tick(ticked: false, size: 9pt) = box(width: size, height: size, radius: 1pt, stroke: 0.6pt + colour("line"), baseline: 15%,
  if ticked {
    place(line(start: (0%, 100%), end: (100%, 0%), stroke: 0.9pt + colour("ink")))
    place(line(start: (0%, 0%), end: (100%, 100%), stroke: 0.9pt + colour("ink")))
  })

#let tick-boxes(boxes) = {
  if boxes.label != "" { smaller(boxes.label) + sym.space.nobreak }
  let groups = boxes.groups.map(group => group.chunks(10).map(run => box(run.map(each => tick(ticked: each)).join(h(1.4pt)))).join(" "))
  if groups == () { boxes.told } else { groups.join(sym.zws + h(5pt, weak: true)) }
}

#let unit-row(row) = block(width: 100%, above: 0pt, below: 0pt, breakable: row.notes.len() + row.description.len() > 1000,
  inset: (x: 0.55em, y: 0.42em), stroke: (top: hair), {
  let who = {
    if row.name != "" { strong(row.name) + h(0.35em) + " " }
    row.place
    if row.secret { " " + secret-tag }
    if row.state != "" { h(0.35em) + " " + text(fill: colour("soft"), style: "italic", row.state) }
  }
  let boxes = row.boxes.map(tick-boxes).join(h(0.5em) + " ")
  if row.boxes.map(each => each.groups.flatten().len() + each.label.len() / 2).sum(default: 0) <= 13 {
    grid(columns: (1fr, auto), column-gutter: 5pt, align: horizon, who, boxes)
  } else {
    par(who)
    par(boxes)
  }
  if row.description != "" { par(aloud(row.description)) }
  if row.notes != "" { par(gm-note(row.notes)) }
})

// Every block has the same columns, so that a figure is always in the same place.
#let figure-rows(rows) = {
  let count = rows.first().len()
  let shown(value) = if value == "" { text(fill: colour("soft"), weight: 400, "–") } else { value }
  let label(words) = smaller(words, fill: colour("soft"))
  let chief = rows.first().map(((name, value)) => if name != "" { stack(spacing: 0.38em, label(name), text(1.25em, weight: 700, shown(value))) })
  let others = rows.slice(1).map(row => row.map(((name, value)) => box(text(7pt, fill: colour("soft"), name) + h(0.25em) + smaller(strong(shown(value)), by: 0.95))) + (none,) * (count - row.len()))
  block(above: 0pt, below: 0pt, grid(columns: (1fr,) * count, align: center, inset: (y: 0.42em), stroke: (bottom: hair), ..chief, ..others.flatten()))
}

#let stat-block(unit) = {
  let words = unit.notes.len() + unit.description.len() + unit.powers.flatten().map(str.len).sum(default: 0)
  let named(pair) = par(hanging-indent: 0.9em, strong(pair.first()) + h(0.25em) + " " + tied(pair.last()))
  let power(pair) = named((emph(pair.first() + "."), pair.last()))
  let body = {
    if unit.description != "" { par(aloud(unit.description)) }
    unit.lines.map(named).join()
    unit.powers.map(power).join()
    unit.more_powers.map(named).join()
    if unit.notes != "" { par(gm-note(unit.notes)) }
  }
  set par(spacing: 0.55em, leading: 0.48em)
  block(width: 100%, above: 0pt, below: 0pt, inset: (y: 3.5pt), breakable: words > 1500 or unit.rows.len() > 12,
    block(width: 100%, inset: (top: 0.7pt, x: 0.5pt), stroke: (top: 1.4pt + colour(unit.side), rest: 0.5pt + colour("soft")), {
      block(width: 100%, above: 0pt, below: 0pt, sticky: true, inset: (x: 0.55em, top: 0.5em, bottom: 0.45em), fill: colour(unit.side + "-tint"), {
        art(unit.icon, size: 1.3em) + h(0.4em)
        text(1.35em, font: serif, weight: 700, unit.name)
        h(0.6em) + " " + h(1fr) + smaller(unit.kind, by: 0.95, style: "italic")
      })
      if unit.figures != () { figure-rows(unit.figures) }
      if body != none { block(width: 100%, above: 0pt, below: 0pt, inset: (x: 0.55em, y: 0.55em), body) }
      unit.rows.map(unit-row).join()
    }))
}
