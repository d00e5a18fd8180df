cimport cython

from netforge.kinds.bridges.generator.maker cimport BridgesMaker
from netforge.kinds.bridges.hashi.graph cimport HashiGraph

cdef int MIXED_ISLANDS


cdef class HashiMaker(BridgesMaker):
    cdef HashiGraph hashi
    cdef int wanted, hidden
    cdef bint is_shaped
    cdef int[::1] is_inside

    @cython.locals(distance=int)
    cdef void bar_lines(self) noexcept
    cdef bint hide_numbers(self) except -1
    @cython.locals(counts_met=int, is_mixed=bint)
    cdef bint finish(self) except -1
