cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.hashi.generator.archipelago cimport Archipelago
from netforge.kinds.bridges.hashi.generator.maker cimport HashiMaker
from netforge.kinds.bridges.hashi.generator.tree cimport Tree

cdef int LAYOUT_COST, JOINING_ROUNDS, LOOP_CHANCE, HUB_CHANCE, HUB_BOARDS, HUB_ISLANDS


cdef class DenseMaker(HashiMaker):
    cdef Archipelago archipelago
    cdef Tree tree
    cdef int least_crossings
    cdef bint wants_hub
    cdef int[::1] bridge_lengths

    cdef bint grow(self) except -1
    cdef bint _join_islands(self) except -1
    cdef void _renew_graph(self) noexcept
    cdef int _slot(self, int line) noexcept
    cdef void take_character(self, word_t character) noexcept
    @cython.locals(has_hub=bint)
    cdef bint has_character(self) noexcept
    @cython.locals(sides=int, slot=int)
    cdef void _raise_hubs(self) noexcept
