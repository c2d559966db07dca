// Each match is kept on one page, with a line to cut along.
#import "parts.typ": cut-line, doc, draw, sheet

#show: sheet
#for each in doc.blocks {
  block(breakable: false, inset: (top: 4pt, bottom: 20pt), stroke: (bottom: cut-line), draw(each))
}
