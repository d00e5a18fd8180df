from netforge.core.encoder cimport Encoder
from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.graph cimport Graph

cdef int UNNUMBERED


cdef class WebGraph(Graph):
    cdef readonly int rings, spokes, first_outer
    cdef bytes opening
    cdef bytearray message

    cpdef int clue(self, int node) noexcept
    cdef read_board(self, dict puzzle)
    cdef write_board(self, Encoder out)
    cpdef word_t identify(self) except? 0
    cdef int _seen(self, int view, int knot) noexcept
