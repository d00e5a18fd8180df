cimport cython

from netforge.engine.knowledge cimport Deduction


@cython.final
cdef class BareStep:
    cdef readonly str rule, level, key, pattern
    cdef readonly dict args
    cdef readonly list places, changes, grounds, chain
    cdef readonly bint is_move, is_contradiction
    cdef readonly tuple assume

    cpdef dict marks(self)
