// The rest of the GM's sheet: what it takes to run the fight from paper.

#let count-track(leaf) = for row in leaf.count.chunks(20) {
  grid(columns: (1fr,) * calc.min(20, leaf.count.len()),
    ..row.map(slot => grid.cell(stroke: 0.6pt + colour("line"), fill: colour("card"),
      block(height: 26pt, inset: 3pt, text(10pt, weight: 700, str(slot.number))))))
}

#let army(group) = whole-section(group.name, {
  grid(columns: (62pt, 1fr), row-gutter: 0.55em, ..group.tracks.map(track => (
    strong(track.label) + linebreak() + smaller(track.total, fill: colour("soft")),
    grid(columns: (1fr,) * 30, rows: 1.55em, align: center + horizon, ..track.boxes.map(each => grid.cell(
      stroke: if each.last { 1.6pt + colour("ink") } else { 0.4pt + colour("soft") },
      fill: if calc.rem(each.number, 5) == 0 { colour("paper") },
      if each.ticked { text(8pt, "×") } else { text(7pt, fill: colour("soft"), str(each.number)) }))),
  )).flatten())
})

#let checklist(leaf) = whole-section(leaf.interval, {
  grid(columns: (1fr,) + (16pt,) * leaf.rounds.len(), inset: (y: 0.28em), stroke: (bottom: hair),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    align(right, small-caps("Round" + if leaf.rounds.any(each => each.event) { " (ringed if it has an event)" }) + h(4pt)),
    ..leaf.rounds.map(each => box(width: 13pt, height: 13pt, radius: 6.5pt, stroke: if each.event { 0.8pt + colour("ink") },
      align(center + horizon, text(7.5pt, strong(str(each.number)))))),
    ..leaf.checklist.map(step => (pad(right: 6pt, step), ..leaf.rounds.map(_ => tick(size: 8pt)))).flatten())
})

// Runs of blocks in two columns of about one height. A run is short enough for a page, so they read in order.
#let in-columns(blocks) = context {
  let width = page.width - 2 * 13mm
  let (runs, filled) = (((),), 0pt)
  for each in blocks {
    let height = measure(each, width: (width - 12pt) / 2).height
    if filled > 0pt and filled + height > 2 * (page.height - 170pt) { runs.push(()); filled = 0pt }
    runs.last().push(each)
    filled += height
  }
  for run in runs { balanced(run, 2, width) }
}

#let under(heading, lines) = lines.enumerate().map(((number, line)) => {
  block(above: 0pt, below: 0pt, breakable: line.text.len() > 600, if number == 0 and heading != none { subheading(heading) } + definition(line))
})

#let order(leaf) = {
  if leaf.count != () {
    whole-section(leaf.order_title, breakable: leaf.order.len() > 100, {
      count-track(leaf)
      par(leaf.count.filter(slot => slot.units != ()).map(slot => box(strong("From " + str(slot.number))) + "\u{a0}" + slot.units.join(", ")).join(h(1em) + " "))
    })
  } else if leaf.order != () {
    section(leaf.order_title)
    par(leaf.order.join(" › "))
  }
}

#let events(leaf) = if leaf.events != () {
  section("Events")
  for line in leaf.events { par(hanging-indent: 12pt, tick(ticked: line.done, size: 8pt) + h(4pt) + rule-line(line)) }
}

#let rules(leaf) = {
  let lists = leaf.glossary + ((heading: "Rules at hand", lines: leaf.reminders), (heading: "Simulation", lines: leaf.report))
  let blocks = lists.map(list => under(list.heading, list.lines)).flatten()
  if blocks != () {
    block(above: 1em, context {
      // Rules that fit on one page are one run, so that they read straight down.
      let width = page.width - 2 * 13mm
      let whole = block(breakable: false, balanced(blocks, 2, width))
      if measure(whole, width: width).height <= page.height - 27mm - 2pt { whole } else { in-columns(blocks) }
    })
  }
}

// In the largest type that takes the fewest pages. A part starts a new page if it would not fit whole on this one.
#let running-aids(leaf) = context {
  let parts = (
    order(leaf),
    ..leaf.armies.map(army),
    ..put-off.get().map(line => panel(par(rule-line(line)))),
    ..leaf.forces.map(force => section(force.side) + in-columns(force.blocks.map(stat-block))),
    events(leaf),
    ..tables(leaf),
    if leaf.checklist != () { checklist(leaf) },
    rules(leaf),
  ).filter(part => part != none)
  let room = (width: page.width - 2 * 13mm, height: page.height - 27mm - 2pt)
  let laid-out(size) = {
    let (body, pages, filled) = (none, 1, 0pt)
    for part in parts {
      let height = measure(text(size, part), width: room.width).height
      if filled > 0pt and filled + height > room.height {
        body += pagebreak(weak: true)
        (pages, filled) = (pages + 1, 0pt)
      }
      body += part
      filled += height + 2 * size
    }
    (pages: pages, body: text(size, body))
  }
  // A part that is longer than a page runs on, and then so may the others.
  let runs-on = leaf.order.len() > 60 or parts.any(part => measure(text(7.5pt, part), width: room.width).height > room.height)
  if runs-on { return text(8pt, parts.join()) }
  let fewest = laid-out(7.5pt)
  for size in (9pt, 8.5pt, 8pt) {
    let larger = laid-out(size)
    if larger.pages <= fewest.pages and parts.all(part => measure(text(size, part), width: room.width).height <= room.height) {
      return larger.body
    }
  }
  fewest.body
}
