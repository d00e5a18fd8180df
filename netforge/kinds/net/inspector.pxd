cimport cython

from netforge.kinds.net.board cimport Board
from netforge.kinds.net.count cimport Counter
from netforge.kinds.net.identity cimport Identity
from netforge.kinds.net.rules cimport Solver

cdef int EXPERT

cpdef Inspector inspector_of(Board board)


@cython.final
cdef class Inspector:
    cdef Board board
    cdef Counter counter
    cdef Solver solver
    cdef Identity identity
    cdef int[::1] stated

    cpdef str identify(self)
    cpdef check(self, dict puzzle)
    cdef _check_solution(self, dict puzzle, int found)
    @cython.locals(locks=int, crosses=int, turnable=int, in_place=int, can_move=int)
    cdef _check_promises(self, int server)
    cdef _check_grade(self, dict puzzle)
    cdef bint _grade(self) except -1
    cdef int _turns(self) noexcept
