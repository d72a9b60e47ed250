// The rest of the GM's sheet: what it takes to run the fight from paper.

#let tick(ticked: false, size: 9.5pt) = box(width: size, height: size, radius: 1pt, stroke: 0.6pt + colour("line"), baseline: 18%,
  if ticked { place(line(start: (0%, 100%), end: (100%, 0%), stroke: 1pt + colour("ink"))) })

#let stat-block(unit) = block(width: 100%, above: 0pt, below: 0pt, breakable: unit.notes.len() + unit.description.len() > 1500,
  inset: (y: 0.45em), {
  let boxes = range(unit.boxes).map(each => tick(ticked: each < unit.ticked)).chunks(5)
  let boxes = boxes.map(five => box(five.join(h(1.6pt)))).join(h(3pt) + " ")
  if unit.boxes <= 8 { grid(columns: (1fr, auto), gutter: 4pt, item-head(unit), boxes) } else { par(item-head(unit)); par(boxes) }
  if unit.lines != () {
    par(unit.lines.map(line => {
      let stat = text(fill: colour("soft"), line.label) + " " + text(weight: if line.text.len() < 12 and line.text.starts-with(regex("[+−-]?\d")) { 700 } else { 400 }, line.text)
      if line.text.len() + line.label.len() < 28 { box(stat) } else { stat }
    }).join(h(0.45em) + " "))
  }
  if unit.description != "" { par(aloud(unit.description)) }
  if unit.notes != "" { par(gm-note(unit.notes)) }
})

#let count-track(leaf) = for row in leaf.count.chunks(20) {
  grid(columns: (1fr,) * calc.min(20, leaf.count.len()),
    ..row.map(slot => grid.cell(stroke: 0.6pt + colour("line"), fill: colour("card"),
      block(height: 34pt, inset: 3pt, text(10pt, weight: 700, str(slot.number))))))
}

#let army(group) = whole-section(group.name, {
  grid(columns: (62pt, 1fr), row-gutter: 0.55em, ..group.tracks.map(track => (
    strong(track.label) + linebreak() + text(0.9em, fill: colour("soft"), track.total),
    grid(columns: (1fr,) * 30, rows: 1.55em, align: center + horizon, ..track.boxes.map(each => grid.cell(
      stroke: if each.last { 1.6pt + colour("ink") } else { 0.4pt + colour("soft") },
      fill: if calc.rem(each.number, 5) == 0 { colour("paper") },
      if each.ticked { text(8pt, "×") } else { text(6pt, fill: colour("soft"), str(each.number)) }))),
  )).flatten())
})

#let checklist(leaf) = whole-section(leaf.interval, {
  grid(columns: (1fr,) + (15pt,) * leaf.rounds.len(), inset: (y: 0.28em), stroke: (bottom: hair),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    align(right, small-caps("Round" + if leaf.rounds.any(each => each.event) { " (ringed if it has an event)" }) + h(4pt)),
    ..leaf.rounds.map(each => box(width: 12pt, height: 12pt, radius: 6pt, stroke: if each.event { 0.8pt + colour("ink") },
      align(center + horizon, strong(str(each.number))))),
    ..leaf.checklist.map(step => (pad(right: 6pt, step), ..leaf.rounds.map(_ => tick(size: 8pt)))).flatten())
})

#let in-columns(blocks) = context balanced(blocks, 2, page.width - 2 * 13mm)
#let lines-in-columns(heading, lines) = if lines != () {
  let blocks = lines.map(line => block(above: 0pt, below: 0pt, inset: (y: 0.38em), rule-line(line)))
  whole-section(heading, in-columns(blocks), breakable: lines.len() > 30)
}

#let aids(leaf, size) = {
  set text(size)
  if leaf.count != () {
    whole-section(leaf.order_title, breakable: leaf.order.len() > 100, {
      count-track(leaf)
      par(leaf.count.filter(slot => slot.units != ()).map(slot => strong("From " + str(slot.number)) + " " + slot.units.join(", ")).join(h(1em) + " "))
    })
  } else if leaf.order != () {
    section(leaf.order_title)
    par(leaf.order.join(" › "))
  }
  for group in leaf.armies { army(group) }
  for force in leaf.forces {
    section(force.side)
    grid(columns: (1fr, 1fr), column-gutter: 14pt, ..force.units.map(unit => grid.cell(stroke: (bottom: hair), stat-block(unit))))
  }
  if leaf.events != () {
    section("Events")
    for line in leaf.events { par(hanging-indent: 12pt, tick(ticked: line.done, size: 8pt) + h(4pt) + rule-line(line)) }
  }
  if leaf.checklist != () { checklist(leaf) }
  lines-in-columns("Simulation", leaf.report)
  lines-in-columns("Rules at hand", leaf.reminders)
}

// On one page if any readable size allows it, so that the whole sheet is the two sides of a leaf.
#let running-aids(leaf) = layout(room => {
  let sizes = if leaf.order.len() > 40 { () } else { (9pt, 8.5pt, 8pt, 7.5pt, 7pt, 6.7pt) }
  let size = sizes.find(size => measure(aids(leaf, size), width: room.width).height < room.height - 2pt)
  aids(leaf, if size == none { 8pt } else { size })
})

