"""The version numbers that netforge makes promises about."""

RELEASE = "1.2.0"
PACK_VERSION = 1  # of every puzzle and pack that it can hold, so that older readers take them
NEWEST_PACK_VERSION = 2
DEFAULT_GENERATOR = 1  # never changes, so that a published seed keeps its boards
GENERATORS = (1,)
MODEL = 2  # of the estimates, unless another of engine/models.py is asked for
