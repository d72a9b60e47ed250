// Zone cards, two to a page, to cut out and stand miniatures on.

#let card-head(card, colour-name) = block(width: 100%, inset: (x: 12pt, y: 9pt), stroke: (bottom: 0.8pt + colour(colour-name)),
  fill: colour(if card.side == none { "card" } else { card.side + "-tint" }),
  grid(columns: (auto, 1fr, auto), align: horizon, column-gutter: 9pt,
    image(bytes(card.icon), format: "svg", height: 30pt),
    {
      block(below: 6pt, text(if card.name.len() > 90 { 11pt } else if card.name.len() > 30 { 16pt } else { 25pt }, font: serif, weight: 700, card.name))
      if card.kind != "" or card.secret { text(10pt, small-caps(card.kind, fill: colour(colour-name)) + if card.secret { " " + secret-tag }) }
    },
    if card.figure != "" {
      // Room for a die, or a pencilled figure, for each side.
      let well(sign) = box(width: 34pt, height: 28pt, radius: 3pt, fill: colour("chip"), stroke: hair, inset: 2pt,
        align(top + left, image(bytes(sign), format: "svg", height: 8pt)))
      align(center, stack(spacing: 3pt, card.sides.map(well).join(h(4pt)), text(7.5pt, small-caps(card.figure))))
    }))

#let card-foot(card, size) = {
  set text(size)
  let exits = card.exits.map(exit => strong(exit.label) + " (" + exit.text + ")" + if exit.secret { " " + secret-tag })
  let words = item-body(card) + if exits != () { par(small-caps("Next to") + " " + exits.join(" · ")) }
  if words != none { block(width: 100%, inset: (x: 12pt, y: 9pt), fill: colour("card"), stroke: (top: hair), words) }
}

#let zone-card(card, width, height) = context {
  let edge = if card.side == none { "line" } else { card.side }
  let sizes = (10pt, 9pt, 8pt, 7pt)
  let size = sizes.find(size => measure(card-foot(card, size), width: width).height < height * 0.3)
  let foot = card-foot(card, if size == none { sizes.last() } else { size })
  // Words that need more at 7 points cover more of the picture. If that leaves no room for miniatures, the card grows.
  let height = calc.max(height, measure(foot, width: width).height + 200pt)
  block(width: width, height: height, radius: 9pt, clip: true, breakable: false, fill: colour(card.hue + "-tint"),
    stroke: (paint: colour(edge), thickness: if card.frame == "heavy" { 4pt } else { 1.6pt }, dash: if card.frame == "dashed" { (9pt, 6pt) }), {
    place(image(bytes(card.texture), format: "svg", width: width, height: height, fit: "cover"))
    place(top, card-head(card, edge))
    place(bottom, foot)
  })
}

#let zone-cards(leaf) = {
  let label = if leaf.keep_back { "Keep back until the players find it" } else if leaf.gm { "The GM's card: holds secrets" } else { "" }
  for card in leaf.cards {
    context block(breakable: false, above: 0pt, below: 0pt, {
      block(height: 16pt, below: 0pt, align(horizon, text(9pt, small-caps(label, fill: colour("secret")))))
      zone-card(card, page.width - 2 * 13mm, (page.height - 27mm) / 2 - 17pt)
    })
  }
}

