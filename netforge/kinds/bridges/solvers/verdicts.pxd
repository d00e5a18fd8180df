cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.graph cimport Graph

cdef int UNNUMBERED, BROKEN, FILLS_AT, FULLS_AT, FIRST_AT


@cython.final
cdef class Verdicts:
    cdef Graph graph
    cdef word_t[::1] cache

    @cython.locals(verdict=word_t, one=word_t, first=word_t)
    cdef word_t work_out(self, int node, word_t view) noexcept
    @cython.locals(total=int)
    cdef int spare(self, int node, word_t view) noexcept
    @cython.locals(total=int)
    cdef int room(self, int node, word_t view) noexcept
    cdef int too_few(self, int options, int spare) noexcept
    cdef int too_many(self, int options, int room) noexcept
    cdef int lowest(self, int options) noexcept
    cdef int highest(self, int options) noexcept
    cdef inline int _options(self, word_t view, int slot) noexcept
