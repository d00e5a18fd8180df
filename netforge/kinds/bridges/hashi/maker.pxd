cimport cython

from netforge.kinds.bridges.hashi.graph cimport HashiGraph
from netforge.kinds.bridges.maker cimport BridgesMaker

cdef int LOOP_CHANCE, LAYOUT_TRIES, MIXED_ISLANDS, WATER, ACROSS, DOWN, ISLAND, SHORE, DIAGONAL, TOUCHING


cdef class HashiMaker(BridgesMaker):
    cdef HashiGraph hashi
    cdef int wanted, least_lines, longest, pitch
    cdef int[::1] cells, crowding, free, steps

    @cython.locals(has_choices=bint, layout=int)
    cdef bint grow(self) except -1
    cdef bint finish(self) except -1
    @cython.locals(island=int, graph=HashiGraph)
    cdef void _connect(self) noexcept
    cdef void _copy_bridges(self) noexcept
    @cython.locals(kept=int, free_count=int, graph=HashiGraph)
    cdef bint _scatter(self) noexcept
    @cython.locals(best_step=int, length=int)
    cdef inline bint _is_bridged(self, int cell) noexcept
    cdef inline void _add_island(self, int cell) noexcept
