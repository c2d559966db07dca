// Each match is kept on one page if it fits, with a line to cut along.
#import "parts.typ": cut-line, doc, draw, headed-page

#show: headed-page
#for each in doc.blocks {
  let long = each.rows.len() > 16
  block(breakable: long, inset: (top: 4pt, bottom: 20pt), stroke: (bottom: cut-line), draw(each))
}
