"""Users' own bots, each in a process of its own. They are trusted code, and not sandboxed."""
