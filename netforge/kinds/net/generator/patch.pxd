cimport cython

from netforge.kinds.net.board cimport Board
from netforge.kinds.net.solvers.bitboards.solver cimport BitboardSolver

cdef int REACH, SPAN, EASY


cdef class Patch:
    cdef Board board
    cdef int[::1] tiles, options

    @cython.locals(has_narrowed=bint, slot=int, doubt=int)
    cpdef bint is_settled_around(self, int middle) except -1
    @cython.locals(count=int, done=int)
    cdef inline int _gather(self, int middle) noexcept
    @cython.locals(is_pair=int, is_known=int, options=int)
    cdef inline int _first_options(self, int tile) noexcept
    cdef inline bint _narrow(self, int tile) noexcept


cdef class SquarePatch(Patch):
    cdef Board window
    cdef BitboardSolver solver
    cdef int[::1] columns

    @cython.locals(first=int, indent=int)
    cpdef bint is_settled_around(self, int middle) except -1
    cdef inline int _on_board(self, int at, int length) noexcept
