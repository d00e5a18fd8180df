"""The version numbers that netforge makes promises about."""

RELEASE = "1.0.0"
PACK_VERSION = 1
DEFAULT_GENERATOR = 1  # never changes, so that a published seed keeps its boards
GENERATORS = (1,)
MODEL = 1  # of the estimates: score, rule counts and par in seconds
