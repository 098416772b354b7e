"""The live screen: drawn by Rich, driven by prompt_toolkit."""
