cimport cython

from netforge.engine.counter cimport Counter
from netforge.engine.groups cimport Groups
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.tiles cimport TileTables

cdef int GAPS, BANS, FIELD


cdef class NetCounter(Counter):
    cdef Board board
    cdef TileTables tables
    cdef Groups groups
    cdef int[::1] state, trail, pending, guesses, clashes
    cdef int trail_length, pending_count

    cpdef int count(self) except -2
    cdef bint guess(self, int tile, int depth) noexcept
    cdef bint guess_otherwise(self, int tile, int depth) noexcept
    @cython.locals(gaps=int)
    cdef bint start(self) noexcept
    @cython.locals(always=int, ever=int, fits=int, news=int)
    @cython.final
    cdef bint _spread(self) noexcept
    @cython.final
    cdef inline bint _decide(self, int tile, int side, int is_cable) noexcept
    @cython.final
    cdef bint _ban(self, int tile, int turns) noexcept
    @cython.locals(has_banned=bint, least=int, most=int)
    cdef bint look_ahead(self) except -1
    cdef int first_undecided(self, int tile) noexcept
    @cython.final
    cdef inline bint _is_possible(self, int tile, int turn) noexcept
    @cython.final
    cdef inline void _add(self, int tile, int facts) noexcept
    @cython.final
    cdef void _undo(self, int trail_length, int links) noexcept
    cdef void keep_solution(self, int number) noexcept
