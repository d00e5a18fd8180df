cimport cython

from netforge.kinds.bridges.generator.maker cimport BridgesMaker

cdef int EASY, LOOP_CHANCE, KNOTS_TO_A_HIDDEN


cdef class WebMaker(BridgesMaker):
    cdef int hidden
    cdef int[::1] is_outside, frontier

    @cython.locals(line=int)
    cdef bint grow(self) except -1
    @cython.locals(wanted=int)
    cdef bint hide_numbers(self) except -1
