// The page with the map: the players' handout, and the first page of the GM's sheet.

#let masthead(leaf) = align(center, {
  let under = (leaf.caption, if leaf.kind == "sheet" { "GM's sheet: holds secrets" } else { "" }).filter(each => each != "")
  let size = if data.title.len() > 80 { 15pt } else if data.title.len() > 40 { 20pt } else { 27pt }
  block(below: 9pt, text(size, font: serif, weight: 700, data.title))
  block(above: 0pt, below: 7pt, grid(columns: (1fr, auto, 1fr), align: horizon, gutter: 7pt,
    line(length: 100%, stroke: 0.7pt + colour("line")),
    if under == () { rotate(45deg, square(size: 4pt, fill: colour("line"))) } else { text(9pt, small-caps(under.join(" · "))) },
    line(length: 100%, stroke: 0.7pt + colour("line"))))
  if leaf.description != "" { block(width: 92%, aloud(leaf.description, size: 1.2em)) }
})

#let map-plate(leaf, width, height) = block(width: width, height: height, fill: colour("paper"), inset: 2.5pt,
  above: 0pt, below: 0pt, stroke: 1pt + colour("line"),
  block(width: 100%, height: 100%, stroke: hair, inset: 3pt,
    align(center + horizon, image(bytes(leaf.map), format: "svg", alt: "The map",
      width: calc.min(width - 11pt, (height - 11pt) * leaf.shape, leaf.widest * 1pt)))))

// A dial does not shrink with the type, and grows with its segments, so that a pencil can fill one in.
#let dials(clocks) = {
  let wordy = clocks.any(clock => clock.description.len() + clock.notes.len() > 70)
  let most = if wordy { 2 } else if clocks.any(clock => clock.name.len() > 24 or clock.description + clock.notes != "") { 3 } else { 4 }
  let side = if clocks.any(clock => clock.size > 12) { 54pt } else { 42pt }
  let one(clock) = block(breakable: clock.description.len() + clock.notes.len() > 1000,
    grid(columns: (side, 1fr), column-gutter: 6pt, align: horizon, image(bytes(clock.dial), format: "svg", width: side, alt: clock.fill), {
      set par(spacing: 0.5em, leading: 0.42em)
      par(text(1.25em, font: serif, weight: 700, clock.name))
      par(text(fill: colour("soft"), clock.fill) + if clock.secret { " " + secret-tag })
      if clock.description != "" { par(aloud(clock.description)) }
      if clock.notes != "" { par(gm-note(clock.notes)) }
    }))
  block(above: 0pt, below: 9pt, grid(columns: (1fr,) * calc.min(most, clocks.len()), column-gutter: 10pt, row-gutter: 5pt, align: horizon, ..clocks.map(one)))
}

#let briefing(leaf, width, count) = {
  if leaf.clocks != () { dials(leaf.clocks) }
  let lines = leaf.goals + if leaf.kind == "handout" { leaf.totals + leaf.events } else { leaf.how_to_run }
  if lines != () or leaf.notes != "" {
    panel({
      for line in lines { par(rule-line(line)) }
      if leaf.notes != "" { par(gm-note(leaf.notes)) }
    })
  }
  section("The ground")
  balanced(leaf.ground.map(entry), count, width)
}

// Room that is left over is ruled for a pencil.
#let ruled(height) = if height > 90pt {
  block(above: 16pt, below: 0pt, section("Notes"))
  for _ in range(calc.floor((height - 34pt) / 20pt)) {
    block(width: 100%, height: 20pt, above: 0pt, below: 0pt, stroke: (bottom: hair))
  }
}

// How to run the foes, if the map's page has no room for it: it then stands over the stat blocks.
#let put-off = state("put-off", ())

// The type shrinks until the words leave the map its share of one page. If none is small enough, they run on.
#let upright(leaf) = layout(room => {
  let whole = calc.min(room.width - 11pt, leaf.widest * 1pt) / leaf.shape + 17pt
  let least = leaf.narrowest * 1pt / leaf.shape + 11pt
  let tries = ((10pt, 2, 0.56), (9.5pt, 2, 0.52), (9pt, 2, 0.48), (8.5pt, 2, 0.45), (8pt, 2, 0.42), (7.5pt, 2, 0.38), (7pt, 2, 0.36))
  tries = if leaf.kind == "handout" { tries + ((7pt, 3, 0.32),) } else { tries.slice(2) }
  if leaf.ground.len() > 80 { tries = () }
  let compose(leaf, size, count, height) = {
    set text(size)
    block(below: 9pt, width: 100%, masthead(leaf))
    map-plate(leaf, room.width, height)
    block(above: 9pt, context briefing(leaf, room.width, count))
  }
  let versions = ((leaf, ()),) + if leaf.how_to_run != () { ((leaf + (how_to_run: ()), leaf.how_to_run),) }
  for (leaf, left-out) in versions {
    for (size, count, share) in tries {
      let left = room.height - measure(compose(leaf, size, count, 50pt), width: room.width).height + 48pt
      if left >= calc.max(least, calc.min(whole, room.height * share)) {
        return put-off.update(left-out) + compose(leaf, size, count, calc.min(whole, left)) + ruled(left - whole)
      }
    }
  }
  let share = if tries == () or leaf.narrowest > 0 { 0.8 } else { 0.5 }
  compose(leaf, 8pt, 2, calc.max(least, calc.min(whole, room.height * share)))
})

// A map too wide to read on an upright page has a page of its own, turned, and the words follow it.
#let map-page(leaf) = put-off.update(()) + if leaf.narrowest <= 510 { upright(leaf) } else {
  page(flipped: true, grid(rows: (auto, 1fr), row-gutter: 7pt,
    block(width: 100%, height: 18pt, clip: true, text(16pt, font: serif, weight: 700, data.title)
      + if leaf.kind == "sheet" { h(1fr) + small-caps("GM's sheet: holds secrets") }),
    layout(room => map-plate(leaf, room.width, room.height))))
  block(below: 9pt, width: 100%, masthead(leaf))
  layout(room => briefing(leaf, room.width, 2))
}
