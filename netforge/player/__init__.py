"""The playable page, and the pages that make a site of it."""

from netforge.player.play_page import page, progress_key

__all__ = ["page", "progress_key"]
