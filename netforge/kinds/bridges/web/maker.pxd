cimport cython

from netforge.kinds.bridges.maker cimport BridgesMaker

cdef int EASY, UNNUMBERED, LOOP_CHANCE, KNOTS_TO_A_HIDDEN, HIDING_TRIES


cdef class WebMaker(BridgesMaker):
    cdef int hidden
    cdef int[::1] is_outside, frontier

    @cython.locals(line=int)
    cdef bint grow(self) except -1
    @cython.locals(wanted=int)
    cdef bint hide_numbers(self) except -1
    cdef bint _is_mended_at(self, int knot) except -1
