cimport cython

from netforge.kinds.bridges.hashi.generator.maker cimport HashiMaker
from netforge.kinds.bridges.hashi.graph cimport HashiGraph

ctypedef Py_ssize_t index_t

cdef int LOOP_CHANCE, LAYOUT_TRIES, WATER, ACROSS, DOWN, ISLAND, SHORE, DIAGONAL, TOUCHING


cdef class SparseMaker(HashiMaker):
    cdef index_t least_lines, longest, pitch, corner
    cdef int[::1] cells, nearby, islands, has_island, next_side, sea, free, steps

    @cython.locals(layout=int)
    cdef bint grow(self) except -1
    @cython.locals(lines=int)
    cdef bint _will_do(self, int least_lines) noexcept
    @cython.locals(island=index_t, graph=HashiGraph)
    cdef void _connect(self) noexcept
    cdef void _copy_bridges(self) noexcept
    @cython.locals(kept=index_t, free_count=index_t, cell=index_t, placed=index_t, too_close=int)
    cdef bint _scatter(self) noexcept
    @cython.locals(sides=index_t, side=index_t, length=index_t, lengths=int)
    @cython.final
    cdef inline bint _is_bridged(self, index_t cell) noexcept
    @cython.locals(distance=index_t, step=index_t)
    @cython.final
    cdef inline bint _lay_bridge(self, index_t cell, int side, index_t length) noexcept
    @cython.locals(distance=index_t, bit=int)
    @cython.final
    cdef inline void _add_island(self, index_t cell, index_t number) noexcept
