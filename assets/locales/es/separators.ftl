separator-list = { ", " }
separator-sentences = { " " }
