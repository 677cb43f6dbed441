separator-list = ，
separator-sentences = { "" }
