cimport cython

from netforge.core.splitmix cimport word_t

cdef int MOST_LOOPS
cdef word_t OUT_OF_PLAY


@cython.final
cdef class Lifelines:
    cdef int[::1] first, next, target, lines, slots, found, order, earliest, came_by, reached
    cdef word_t[::1] leaving, loops, saved_loops
    cdef int entry_count, slot_count, found_count, reached_count
    cdef bint knows_loops, is_cut, is_saved

    cdef void add(self, int line, int one, int other) noexcept
    @cython.locals(entry=int, loop_count=int, bit=word_t, loop=word_t)
    cdef void search(self, int start) noexcept
    cdef inline void _enter(self, int node, int entry) noexcept
    @cython.locals(dropped=word_t, mask=word_t, is_clear=word_t, other=Py_ssize_t)
    cdef void close(self, int line) noexcept
    @cython.locals(count=Py_ssize_t, slot=Py_ssize_t)
    cdef void collect(self) noexcept
    @cython.locals(count=int, slot=Py_ssize_t)
    cdef void save(self, int[::1] options) noexcept
    @cython.locals(slot=Py_ssize_t)
    cdef void restore(self) noexcept
