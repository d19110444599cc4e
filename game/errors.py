"""Problems that the user can mend."""


class UserError(Exception):
    """The message is one plain sentence, which the command line prints in place of a traceback."""
