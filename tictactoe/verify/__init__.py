"""Proves a player unbeatable, or beats it.

strategies   plays every strategy against a player. Start here
every_move   every move that a player might make in one position
checked_bot  makes sure that a real game can show a bot's fault
starts       how often a user's program is started again
record       what the player was seen to do
slips        the classic slips in a minimax, and a minimax that can make each one
diagnosis    finds the slip that explains the player's moves
games/       plays against a whole console game, by typing and reading
result       all that was found out about one player, and its JSON
report       the same, for a person to read
"""
