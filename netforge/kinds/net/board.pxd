cimport cython

from netforge.kinds.net.grids.grid cimport Grid
from netforge.kinds.net.tiles cimport TileTables


@cython.final
cdef class Board:
    cdef readonly Grid grid
    cdef readonly str mode
    cdef readonly tuple empty
    cdef readonly int stride, count, filled, wall_count
    cdef readonly bint is_tree
    cdef readonly TileTables tables
    cdef readonly int[::1] tiles, locked, walls, sides, cross, is_filled, beside, facing, closed
    cdef object inspector

    cpdef void set_wall(self, int tile, int side, int is_there) noexcept
    cpdef void clear_walls(self) noexcept
    @cython.locals(closed=int, is_open=int)
    cdef void _look_around(self, int tile) noexcept
