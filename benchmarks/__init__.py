"""Speed and memory. Run them on an otherwise idle Linux machine."""
