cimport cython

from netforge.kinds.bridges.hashi.generator.archipelago cimport Archipelago
from netforge.kinds.bridges.hashi.generator.maker cimport HashiMaker
from netforge.kinds.bridges.hashi.generator.tree cimport Tree

cdef int LAYOUT_COST, JOINING_ROUNDS, LOOP_CHANCE, HUB_CHANCE


cdef class DenseMaker(HashiMaker):
    cdef Archipelago archipelago
    cdef Tree tree
    cdef int least_crossings
    cdef int[::1] bridge_lengths

    cdef bint grow(self) except -1
    cdef bint _join_islands(self) except -1
    cdef void _renew_graph(self) noexcept
    cdef int _slot(self, int line) noexcept
    @cython.locals(sides=int, slot=int)
    cdef void _raise_hubs(self) noexcept
