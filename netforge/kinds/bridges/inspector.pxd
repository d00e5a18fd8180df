cimport cython

from netforge.kinds.bridges.count cimport Counter
from netforge.kinds.bridges.graph cimport Graph
from netforge.kinds.bridges.rules cimport Solver

cdef int EXPERT, UNNUMBERED


@cython.final
cdef class Inspector:
    cdef readonly Graph graph
    cdef Counter counter
    cdef Solver solver

    cpdef check(self, dict puzzle)
    cdef _check_solution(self, int found)
    cdef bint _grade(self) except -1
