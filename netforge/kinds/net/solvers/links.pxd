cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.net.solvers.neighbours cimport NeighbourSolver
from netforge.kinds.net.tiles cimport index_t

cdef int LOOP, ISLAND


cdef class LinkSolver(NeighbourSolver):
    cdef bint tiles_are_solved
    cdef public bint doubts_all
    cdef int[::1] homeward, linked, group, next_member, size, free, new_links, history
    cdef int[::1] doubted, is_doubted
    cdef word_t[::1] end_sum
    cdef index_t whole_size, link_count, doubted_count

    cpdef update_links(self)
    @cython.locals(kept=index_t, sides=int, tile=index_t, slot=index_t)
    cdef take_new_links(self)
    cdef bint link_wave(self) except -1
    @cython.locals(tile=index_t, walker=index_t)
    cdef inline void _group_by_tree(self) noexcept
    cdef inline void _enrol(self, index_t tile, index_t group) noexcept
    cdef inline void _splice(self, index_t one, index_t other) noexcept
    @cython.locals(found=index_t, tile=index_t, unlinked=int, port=index_t, other=index_t, back=int,
                   is_new=int)
    cdef inline index_t _find_links(self, int[::1] tiles, index_t count, int sides) noexcept
    @cython.locals(is_ring=int, tile=index_t, other=index_t)
    cdef inline _join_all(self, index_t found)
    @cython.locals(here=index_t, there=index_t, kept=index_t, lost=index_t, entry=index_t,
                   member=index_t, _=int)
    cdef inline index_t _join(self, index_t tile, index_t other) noexcept
    @cython.locals(side=index_t, unlinked=int)
    cdef inline void _doubt_around(self, index_t tile) noexcept
    cdef inline void _doubt(self, index_t tile, int is_in_doubt) noexcept
    @cython.locals(entry=index_t, kept=index_t, lost=index_t, member=index_t, _=int)
    cdef void undo_joins(self, index_t link_count) noexcept
