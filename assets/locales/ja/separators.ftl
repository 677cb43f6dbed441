separator-list = 、
separator-sentences = { "" }
