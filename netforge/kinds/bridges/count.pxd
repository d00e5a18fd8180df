cimport cython

from netforge.kinds.bridges.graph cimport Graph

cdef int GAVE_UP, UNNUMBERED


@cython.final
cdef class Counter:
    cdef Graph graph
    cdef int[::1] least, most, trail, guesses, queue, visits, first, second
    cdef int trail_length, visit, most_telling
    cdef long long work_left

    cpdef int count(self) noexcept
    @cython.locals(is_alive=bint, line=int)
    cdef int _search(self, bint looks_ahead, long long work_limit) noexcept
    @cython.locals(unnumbered=int)
    cdef bint _start(self) noexcept
    cdef bint _assume(self, int line, int least, int most) noexcept
    cdef bint _spread(self, int entry) noexcept
    cdef inline bint _balance(self, int node) noexcept
    cdef inline bint _tighten(self, int line, int least, int most) noexcept
    cdef bint _is_whole(self) noexcept
    @cython.locals(has_moved=bint, best=int)
    cdef bint _drop_failing_bounds(self) noexcept
    cdef int _news_from(self, int line, int count) noexcept
    cdef int _first_undecided(self, int line) noexcept
    cdef void _undo(self, int trail_length) noexcept
    cdef void _keep_solution(self, int number) noexcept
