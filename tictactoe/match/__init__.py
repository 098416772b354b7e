"""A game in progress, the same for both front ends. Nothing here reads, prints or sleeps.

A front end passes on what the person does (`Match.submit`, `move`, `obey`), runs the match's
`tasks`, and shows its state and the events that collect in the `Sitting`.
"""
