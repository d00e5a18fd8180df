cimport cython

from netforge.core.splitmix cimport word_t


@cython.final
cdef class Shapes:
    cdef readonly int sides, cross
    cdef readonly int[::1] ends, turned, steps, positions, first_side, facing
    cdef readonly word_t[::1] all_options, alone, with_end, without_end
