cimport cython


@cython.final
cdef class Groups:
    cdef readonly int[::1] parent, size, free
    cdef int[::1] next_member, history
    cdef readonly int links

    cpdef void reset(self, int nodes) noexcept
    cpdef int root(self, int node) noexcept
    cpdef int link(self, int one, int other, int strands) noexcept
    cpdef void undo(self, int links) noexcept
    cdef inline void _splice(self, int one, int other) noexcept
