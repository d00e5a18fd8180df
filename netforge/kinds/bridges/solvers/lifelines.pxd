cimport cython


@cython.final
cdef class Lifelines:
    cdef int[::1] first, next, target, lines, found, order, earliest, came_by, reached
    cdef int entry_count, found_count, reached_count

    cdef void add(self, int line, int one, int other) noexcept
    @cython.locals(entry=int)
    cdef void search(self, int start) noexcept
    cdef inline void _enter(self, int node, int entry) noexcept
