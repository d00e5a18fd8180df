cimport cython

# Options stay Python ints throughout the explainers: an octagon's have up to 256 bits.


@cython.final
cdef class Deduction:
    cdef readonly str rule, key
    cdef readonly dict args, left
    cdef readonly list places, grounds


cpdef bint is_contradiction(dict left) except -1


@cython.final
cdef class Knowledge:
    cdef readonly list options
    cdef list history
    cdef int count
    cdef Knowledge outside
    cdef bint is_told

    cdef learn(self, dict left)
    cdef forget(self, dict left)
    cdef Knowledge assuming(self, place, options, bint is_told)
    @cython.locals(earlier=tuple)
    cdef int source(self, Py_ssize_t place, lost) except -2
