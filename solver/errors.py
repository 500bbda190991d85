"""Every failure that a caller can cause. Each message is fit to show as it stands."""


class LadderError(Exception):
    """The base of all the others."""


class BadWordList(LadderError):
    """A word list could not be understood."""
