cimport cython

from netforge.engine.counter cimport Counter
from netforge.engine.reasoner cimport Reasoner
from netforge.core.splitmix cimport word_t

cdef int EXPERT


cdef class Inspector:
    cdef Counter counter
    cdef Reasoner solver

    cpdef str identify(self)
    cpdef check(self, dict puzzle)
    cdef int _count(self) except -2
    @cython.locals(differences=int)
    cdef _check_solution(self, dict puzzle, int found)
    cdef _check_grade(self, dict puzzle)
    cdef bint _grade(self) except -1
    cdef word_t id_number(self) except? 0
    cdef list as_solution(self, int[::1] values)
    cdef int[::1] stated_solution(self, dict puzzle)
    cdef check_promises(self, dict puzzle)
    cdef void adopt_solution(self) noexcept
    cdef int moves(self) noexcept
    cdef dict par_in_moves(self, int moves)
