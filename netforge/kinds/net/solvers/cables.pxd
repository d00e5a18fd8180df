cimport cython

cdef dict _SIDES_OF

@cython.locals(sides=tuple)
cpdef cable_at(options, Py_ssize_t side)


@cython.final
cdef class Cables:
    cdef object board
    cdef list ends, edges
    cdef readonly list beside

    cdef tuple loop(self, list options, tile, mask)
    cdef tuple sealed_group(self, list options, tile, mask)
    @cython.locals(beside=dict)
    cdef list _known_cables(self, list options, here, but)
