cimport cython

# As wide as a pointer, so that C need not widen it at each use as an index.
ctypedef Py_ssize_t index_t

cpdef int turned(int mask, int steps, int sides) except -1


@cython.final
cdef class TileTables:
    cdef readonly int pieces
    cdef readonly int[::1] ends, first_side, positions, turned, steps
    cdef int[::1] sides_in, with_end, fitting, avoiding, known

    @cython.locals(piece=int, goal=int, steps=int, earlier=int)
    cdef void _add_turns(self, int mask, int sides) noexcept
    @cython.locals(every=int, row=int, with_end=int, is_decided=int, has_cable=int,
                   options=int, mask=int)
    cdef void _add_sides(self, int piece, int sides) noexcept
