#import "parts.typ": doc, draw, sheet

#show: sheet
#for each in doc.blocks { draw(each) }
