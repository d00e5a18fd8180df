"""What the generators of Web and Hashi share."""
