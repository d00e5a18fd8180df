cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.net.shapes cimport Shapes


@cython.final
cdef class Board:
    cdef readonly str grid, mode
    cdef readonly int width, height, sides, count, filled
    cdef readonly bint is_tree, has_walls
    cdef readonly Shapes shapes
    cdef readonly int[::1] tiles, locked, walls, beside
    cdef word_t[::1] on_board
    cdef object inspector

    cpdef void add_wall(self, int tile, int side) noexcept
    cpdef void add_empty_cell(self, int tile) noexcept
    cdef void _separate(self, int tile, int side) noexcept
    cdef void _close(self, int tile, int side) noexcept
