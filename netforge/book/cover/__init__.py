"""A paperback's cover: back, spine and front on one sheet, in colour. Lengths are in points."""
