cimport cython

from netforge.core.splitmix cimport ints_t
from netforge.kinds.net.grids.grid cimport Grid

cdef int _wrapped(int side, int sides) noexcept


@cython.final
cdef class Symmetry:
    cdef Grid grid
    cdef readonly int sense
    cdef readonly int[::1] image, first_side
    cdef int[::1] is_present

    @cython.locals(queue=ints_t, is_mapped=ints_t, done=int, length=int, tile=int)
    cdef bint follow(self, int start, int image, int first_side) except -1
    cdef bint _keeps_neighbours(self, int tile) noexcept
    cdef inline int _landing(self, int tile, int side) noexcept


@cython.locals(symmetry=Symmetry)
cpdef list symmetries(Grid grid, int[::1] is_present)

@cython.locals(neighbours=int)
cdef list _rarest_tiles(Grid grid, int[::1] is_present)
