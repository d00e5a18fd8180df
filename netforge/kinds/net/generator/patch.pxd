cimport cython

from netforge.kinds.net.board cimport Board

cdef int REACH


@cython.final
cdef class Patch:
    cdef Board board
    cdef int[::1] tiles, options

    @cython.locals(has_narrowed=bint, slot=int, doubt=int)
    cdef bint is_settled_around(self, int middle) noexcept
    @cython.locals(count=int, done=int)
    cdef inline int _gather(self, int middle) noexcept
    @cython.locals(is_pair=int, is_known=int, options=int)
    cdef inline int _first_options(self, int tile) noexcept
    cdef inline bint _narrow(self, int tile) noexcept
