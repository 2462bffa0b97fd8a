class BadInput(Exception):
    """The user's arguments or files are at fault, and the message says how."""
