cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.graph cimport Graph

cdef int UNNUMBERED, MOST_LINES


@cython.final
cdef class Slack:
    cdef Graph graph
    cdef word_t[::1] fields
    cdef word_t up, down

    cdef bint fits(self) noexcept
    @cython.locals(up=word_t, down=word_t, field=word_t, is_used=word_t, node=Py_ssize_t,
                   step=Py_ssize_t)
    cdef void solve(self) noexcept
    cdef int options(self, int line) noexcept
    @cython.locals(up=word_t, down=word_t, field=word_t)
    cdef inline void _start(self) noexcept
    @cython.locals(high_bits=word_t, is_none=word_t, is_little=word_t)
    cdef inline word_t _unmatched(self, word_t slack, word_t fields) noexcept
