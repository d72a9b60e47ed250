// The document: what a booklet puts in front, and each of `data.pages` in turn.

#set document(title: data.title, date: none)
#set page(paper: data.paper, margin: (x: 13mm, top: 12mm, bottom: 15mm), fill: if data.dark { colour("paper") } else { auto },
  footer: text(7pt, fill: colour("soft"), grid(columns: (1fr, auto), gutter: 12pt, data.credit,
    context if counter(page).final().first() > 1 { counter(page).display() })))
#set text(font: data.fonts, size: 9pt, fill: colour("ink"), hyphenate: false)
#set par(leading: 0.52em, spacing: 0.68em)
// A very long word may break anywhere, where it would otherwise run off the page.
#show regex("[\p{Latin}\d_]{28,}"): word => word.text.clusters().map(box).join()

#data.at("front", default: none)
#for leaf in data.pages {
  pagebreak(weak: true)
  if leaf.kind == "cards" { zone-cards(leaf) } else { map-page(leaf) }
  if leaf.kind == "sheet" { pagebreak(weak: true) + running-aids(leaf) }
}
