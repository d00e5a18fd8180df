from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.graph cimport Graph
from netforge.kinds.inspector cimport Inspector

cdef int UNNUMBERED


cdef class BridgesInspector(Inspector):
    cdef readonly Graph graph

    cdef word_t id_number(self) except? 0
    cdef list as_solution(self, int[::1] values)
    cdef int[::1] stated_solution(self, dict puzzle)
    cdef check_promises(self, dict puzzle)
    cdef void adopt_solution(self) noexcept
    cdef int moves(self) noexcept
