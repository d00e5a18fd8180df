cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.inspector cimport Inspector
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.identity cimport Identity
from netforge.kinds.net.solvers.promises cimport check_promises

cpdef NetInspector inspector_of(Board board)


cdef class NetInspector(Inspector):
    cdef Board board
    cdef Identity identity
    cdef int[::1] stated

    cdef word_t id_number(self) except? 0
    cdef list as_solution(self, int[::1] values)
    cdef int[::1] stated_solution(self, dict puzzle)
    cdef check_promises(self, dict puzzle)
    cdef int moves(self) noexcept
    @cython.final
    cdef inline int _steps(self, int tile, int mask) noexcept
    cdef dict par_in_moves(self, int moves)
