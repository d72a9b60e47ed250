// Tables to roll on, in two columns. Each column has its table's name and die, so any page can be read by itself.

#let table-column(source, rows, first, key) = block(width: 100%, above: 0pt, below: 0pt, {
  set par(leading: 0.45em)
  let name = text(1.2em, font: serif, weight: 700, source.name) + if not first { " " + smaller("continued", fill: colour("soft")) }
  grid(columns: (key, 1fr), inset: (x: 0.45em, y: 0.42em), align: (center, left),
    fill: (_, y) => if y > 0 and calc.even(y) { colour("card") }, stroke: (_, y) => (bottom: if y == 0 { 0.7pt + colour("line") } else { hair }),
    grid.header(grid.cell(align: center + bottom, strong(source.die)), grid.cell(align: bottom, name)),
    ..rows.map(((faces, words)) => (strong(faces), grid.cell(breakable: words.len() > 1500, tied(words)))).flatten())
  if first and source.notes != "" { block(above: 0.6em, gm-note(source.notes)) }
})

// A short table is one column. A longer one is pairs of them, of about one height, each pair short enough for a page.
#let table-columns(source, width) = {
  let key = calc.max(..(source.die, ..source.rows.map(row => row.first())).map(faces => measure(strong(faces)).width)) + 10pt
  let height(rows, first) = measure(table-column(source, rows, first, key), width: width).height
  let (head, bare) = (height((), true), height((), false))
  let heights = source.rows.map(row => height((row,), false) - bare)
  let whole = heights.sum(default: 0pt)
  if whole < 170pt { return (table-column(source, source.rows, true, key),) }
  let count = 2 * calc.ceil(whole / 2 / calc.max(150pt, page.height - 115pt - head - calc.max(..heights)))
  let (stacks, filled) = (((),) * count, 0pt)
  for (row, high) in source.rows.zip(heights) {
    stacks.at(calc.floor((filled + high * 0.49) / whole * count)).push(row)
    filled += high
  }
  stacks.filter(rows => rows != ()).enumerate().map(((number, rows)) => table-column(source, rows, number == 0, key))
}

// Parts of the sheet, between which a page may end. Needs context.
#let tables(leaf) = {
  let columns = ()
  // The short ones come first, and so stand side by side.
  let each = leaf.tables.map(source => table-columns(source, (page.width - 2 * 13mm - 12pt) / 2))
  for own in each.sorted(key: own => int(own.len() > 1)) {
    if own.len() > 1 and calc.odd(columns.len()) { columns.push(none) }
    columns += own
  }
  columns.chunks(2).enumerate().map(((number, pair)) => context {
    let body = if number == 0 { section("Tables") } + block(above: 0.45em, grid(columns: (1fr, 1fr), gutter: 12pt, ..pair))
    block(above: 1.6em, breakable: measure(body, width: page.width - 2 * 13mm).height > page.height - 30mm, body)
  })
}
