"""The ways in which a user's program can fail."""


class BotFaultError(Exception):
    """The message continues the sentence "The bot ..."."""


class RaisedError(BotFaultError):
    """`kind` names the class of the bot's own error, and `missing` a module that it lacks."""

    def __init__(self, error: str, place: str, kind: str, missing: str) -> None:
        super().__init__(f"raised {error}\n{place}")
        self.kind = kind
        self.missing = missing
        # With no line of the bot's own, it was the call that failed: say, for want of arguments.
        self.is_from_the_call = kind == "TypeError" and not place


class WrongFormError(BotFaultError):
    """The answer is not a (row, column)."""


class NoAnswerError(BotFaultError):
    """The bot is still running, and shows no sign of answering."""


class StoppedError(Exception):
    """The guard stopped the program. What it would have done next is not known."""

    def __init__(self, attempt: str, file: str, place: str) -> None:
        self.summary = f"needs --unguarded: it tried to {attempt}"
        self.file = file  # Empty if it was stopped for something else than a file.
        super().__init__(
            f"the program tried to {attempt}\n"
            "That was not done. verify stopped it there, so there is no verdict.\n"
            f"It was at:\n{place}\n"
            "To run it as it is, real files and all, add --unguarded. "
            "Do that in a copy of its folder."
        )
