"""What each module of a kind must offer."""
