"""Optional tools. A game uses none of them, so you can skip this folder when you first read.

read    boards as people write them
assess  batches of positions
tree    the drawn search of `explain --tree`
bots    other people's players
verify  proving a player unbeatable, or beating it
"""
