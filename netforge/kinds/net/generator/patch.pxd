cimport cython

from netforge.kinds.net.board cimport Board
from netforge.kinds.net.solvers.bitboards.solver cimport BitboardSolver
from netforge.kinds.net.solvers.neighbours cimport NeighbourSolver

cdef int REACH, SPAN, EASY


cdef class Patch:
    cdef Board board
    cdef NeighbourSolver rules
    cdef int[::1] tiles, is_inside

    cpdef bint is_settled_around(self, int middle) except -1
    @cython.locals(count=int, done=int)
    cdef inline int _gather(self, int middle) noexcept
    @cython.locals(is_pair=int, is_known=int, options=int, outward=int)
    cdef inline void _take_up(self, int slot) noexcept


cdef class SquarePatch(Patch):
    cdef Board window
    cdef BitboardSolver solver
    cdef int[::1] columns

    @cython.locals(first=int, indent=int)
    cpdef bint is_settled_around(self, int middle) except -1
    cdef inline int _on_board(self, int at, int length) noexcept
