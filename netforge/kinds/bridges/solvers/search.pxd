cimport cython

from netforge.engine.counter cimport Counter
from netforge.kinds.bridges.graph cimport Graph

cdef int UNNUMBERED


cdef class BridgesCounter(Counter):
    cdef Graph graph
    cdef int[::1] least, most, trail, guesses, queue, visits
    cdef int trail_length, visit

    cpdef int count(self) except -2
    cdef bint guess(self, int line, int depth) noexcept
    cdef bint guess_otherwise(self, int line, int depth) noexcept
    @cython.locals(unnumbered=int)
    cdef bint start(self) noexcept
    @cython.final
    cdef bint _assume(self, int line, int least, int most) noexcept
    @cython.final
    cdef bint _spread(self, int entry) noexcept
    @cython.final
    cdef inline bint _balance(self, int node) noexcept
    @cython.final
    cdef inline bint _tighten(self, int line, int least, int most) noexcept
    @cython.final
    cdef bint _is_whole(self) noexcept
    @cython.locals(has_moved=bint, best=int)
    cdef bint look_ahead(self) except -1
    @cython.final
    cdef int _news_from(self, int line, int count) noexcept
    cdef int first_undecided(self, int line) noexcept
    @cython.final
    cdef void _undo(self, int trail_length) noexcept
    cdef void keep_solution(self, int number) noexcept
