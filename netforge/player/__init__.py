"""This package makes the playable page, and the other pages of a daily site."""

from netforge.player.play_page import page, progress_key

__all__ = ["page", "progress_key"]
