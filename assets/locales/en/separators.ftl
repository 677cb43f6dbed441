# Between the items of a list.
separator-list = { ", " }
# Between whole sentences.
separator-sentences = { " " }
