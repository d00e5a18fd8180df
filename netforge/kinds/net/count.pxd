cimport cython

from netforge.core.groups cimport Groups
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.shapes cimport Shapes

cdef int GAVE_UP, GAPS, BANS


@cython.final
cdef class Counter:
    cdef Board board
    cdef Shapes shapes
    cdef Groups groups
    cdef readonly int[::1] solutions
    cdef int[::1] state, trail, pending, guesses, clashes
    cdef int trail_length, pending_count, work_left, most_telling

    cpdef int count(self) noexcept
    @cython.locals(is_alive=bint, tile=int)
    cdef int _search(self, bint looks_ahead, int work_limit) noexcept
    @cython.locals(gaps=int)
    cdef bint _start(self) noexcept
    @cython.locals(always=int, ever=int, fits=int, news=int)
    cdef bint _spread(self) noexcept
    cdef inline bint _decide(self, int tile, int side, int is_cable) noexcept
    cdef bint _ban(self, int tile, int turns) noexcept
    @cython.locals(has_banned=bint, least=int, most=int)
    cdef bint _ban_failing_turns(self) noexcept
    cdef int _first_undecided(self, int tile) noexcept
    cdef inline bint _is_possible(self, int tile, int turn) noexcept
    cdef inline void _add(self, int tile, int facts) noexcept
    cdef void _undo(self, int trail_length, int links) noexcept
    cdef void _keep_solution(self, int number) noexcept
