"""The functions that `netforge` exports, a module for each sort of work."""
