cimport cython


@cython.locals(sides=int, slant=int, across=int, down=int, shift=int, side=int)
cpdef list neighbours(str grid, int width, int height, bint wrap)

@cython.locals(slant=int, east_x=int, east_y=int, south_x=int, south_y=int, y=int)
cdef list _moved_tiles(str grid, int width, int height, list side_to)

cdef bint _keeps_neighbours(list beside, list side_to, list tile_to) except -1
