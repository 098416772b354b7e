"""The script that starts a worker in a new process: `launch.py MODULE ARGUMENTS`.

A student's file may well be called tictactoe.py. So we are started by our path, and we give up the
name `tictactoe` before any of the user's code runs.
"""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    _, module, *arguments = sys.argv
    sys.path.insert(0, str(Path(__file__).parents[2]))
    worker = import_module(module)
    del sys.path[0]
    for name in list(sys.modules):
        if name.partition(".")[0] == "tictactoe":
            del sys.modules[name]
    sys.dont_write_bytecode = True  # No cache is left in the user's folder.
    worker.main(*arguments)
