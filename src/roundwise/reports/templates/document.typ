#import "parts.typ": doc, draw, headed-page

#show: headed-page
#for each in doc.blocks { draw(each) }
