cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.generator.maker cimport BridgesMaker

cdef int EASY, LOOP_CHANCE, KNOTS_TO_A_HIDDEN, UNNUMBERED, SWITCH_CHANCE, NO_KNOT


cdef class WebMaker(BridgesMaker):
    cdef int hidden, usually_hidden, fewest_hidden, most_hidden, switched
    cdef int[::1] is_outside, frontier

    @cython.locals(line=int)
    cdef bint grow(self) except -1
    @cython.locals(wanted=int)
    cdef bint hide_numbers(self) except -1
    cdef void take_character(self, word_t character) noexcept
    @cython.locals(hidden=int, knot=int)
    cdef bint change_at(self, int line) noexcept
    cdef bint change_near_centre(self) noexcept
    cdef void undo_change(self) noexcept
    cdef void _switch(self, int knot) noexcept
