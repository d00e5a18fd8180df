cimport cython

from netforge.core.splitmix cimport SplitMix
from netforge.kinds.bridges.hashi.graph cimport HashiGraph

cdef int RIM_DENSITY, NEAR_APPEAL, FAR_APPEAL, NOISE, SWEEPS, FILLING_SWEEPS, PINNED_SWEEPS, OUTSIDE, BRIDGED, MARGIN


@cython.final
cdef class Archipelago:
    cdef SplitMix random
    cdef int wanted, wanted_on_rim, count, pitch
    cdef int[::1] steps, sites, rim, twin, is_island, is_rim, touching, appeal, marks

    cdef bint scatter(self) noexcept
    @cython.locals(tries=Py_ssize_t)
    cdef bint _fill(self) noexcept
    cdef bint refill(self) noexcept
    @cython.locals(distance=int)
    cdef void mark_bridge(self, HashiGraph graph, int line) noexcept
    cdef bint _is_in_reach(self, int cell) noexcept
    cdef inline bint _has_room(self, int cell) noexcept
    cdef void remove(self, int x, int y) noexcept
    @cython.locals(island=int)
    cdef void copy_to(self, HashiGraph graph) noexcept
    @cython.locals(is_better=bint)
    cdef inline void _try_island(self, bint pins_rim) noexcept
    cdef inline int _random_site(self) noexcept
    cdef inline void _put(self, int cell, int change) noexcept
    cdef inline void _put_one(self, int cell, int change) noexcept
    cdef int _cell(self, int x, int y) noexcept
