// An adventure: its first page, and then each fight as `chapter` sets it.

#let heads(..words) = words.pos().map(each => small-caps(each))

#let front(cover) = {
  v(if cover.carrying == "" { 60mm } else { 14mm })  // the players' has little on it
  align(center, {
    block(below: 14pt, text(if data.title.len() > 40 { 24pt } else { 36pt }, font: serif, weight: 700, data.title))
    grid(columns: (1fr, auto, 1fr), align: horizon, gutter: 7pt,
      line(length: 100%, stroke: 0.7pt + colour("line")), text(11pt, small-caps(cover.caption)), line(length: 100%, stroke: 0.7pt + colour("line")))
    if cover.description != "" { block(above: 14pt, width: 84%, aloud(cover.description, size: 1.35em)) }
  })
  if cover.notes != "" { block(above: 14pt, panel(gm-note(cover.notes))) }
  v(6pt)
  section("The fights")
  for (number, fight) in cover.fights.enumerate(start: 1) {
    if fight.rest != "" { block(width: 100%, inset: (left: 30pt, y: 2pt), sticky: true, small-caps(fight.rest)) }
    block(breakable: false, width: 100%, above: 7pt, below: 7pt, inset: (bottom: 7pt), stroke: (bottom: hair),
      grid(columns: (30pt, 1fr, auto), column-gutter: (0pt, 12pt),
        text(20pt, font: serif, weight: 700, fill: colour("soft"), str(number)),
        {
          par(text(1.3em, font: serif, weight: 700, fight.title))
          if fight.description != "" { par(aloud(fight.description)) }
          for line in fight.goals { par(rule-line(line)) }
        },
        context text(fill: colour("soft"), "page " + str(counter(page).at(query(<fight>).at(number - 1).location()).first()))))
  }
  if cover.carried != () {
    whole-section("Carried on", breakable: cover.carried.len() > 12, {
      par(text(fill: colour("soft"), cover.carrying))
      for numbers in range(1, cover.fights.len()).chunks(5) {
        table(columns: (auto,) + (1fr,) * numbers.len(), rows: (auto, 26pt), stroke: hair, align: horizon, inset: (x: 6pt, y: 4pt),
          ..heads("", ..numbers.map(number => "After fight " + str(number))),
          ..cover.carried.map(name => (box(width: 100pt, strong(name)), ..numbers.map(_ => []))).flatten())
      }
    })
  }
  if cover.report != () { whole-section("Simulation", for line in cover.report { par(rule-line(line)) }) }
}

#chapter(data + (front: front(data.cover)))
#for fight in data.fights {
  pagebreak(weak: true)
  chapter(data + fight + (front: [#metadata(none) <fight>]))
}
#set document(title: data.title)
