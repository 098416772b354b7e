"""Users' own bots, each in a process of its own. They are trusted code, and not sandboxed.

In our process:

players          starts the bot that a name stands for. Start here
bot              what every bot does: it is asked, and its answer is checked
program_bot      `exec:COMMAND`
function_bot     `FILE.py:FUNCTION`
faults           the ways in which a bot can fail
process          sends a line to a process, and waits for a line back
system           starts and ends a process, on Windows and on POSIX
source           reads a user's file, without running it
remedies         advice for a function that cannot make a move

In the user's process. These start often, so they avoid slow imports such as `dataclasses`:

launch           the script that starts a worker
worker           loads a function, and calls it
seeds            sets a function's fixed seed aside
imports          lets the program import the files beside it, and lets us change a module
screen_commands  skips `cls` and the like
errors           says where the program was when something went wrong
guard            stops any change to a real file, under `verify`
fallback         lets a library do without its compiled code
redirect         makes `open` and the like use scratch copies
listing          lists a folder that has such copies
scratch          keeps those copies
"""
