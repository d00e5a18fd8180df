cimport cython

from netforge.core.groups cimport Groups
from netforge.core.reasoner cimport Reasoner
from netforge.core.splitmix cimport word_t
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.shapes cimport Shapes

cdef int EDGE, NEIGHBOUR, PAIR, LOOP, ISLAND, NO_OBJECTION


cdef class Solver(Reasoner):
    cdef Board board
    cdef Shapes shapes
    cdef Groups groups
    cdef bint tiles_are_solved
    cdef readonly word_t[::1] options
    cdef word_t[::1] after, is_computer, saved_options, matching, pointing
    cdef int[::1] wave, narrowed, linked, new_links, joined, saved_linked
    cdef int wave_count, narrowed_count

    cpdef start(self)
    @cython.locals(paired=word_t, spares_pairs=int, is_open=int, edges=int, pairs=int, offer=int,
                   wave_count=int, unsettled=int, emptied=int)
    cdef inline _start(self, int sides)
    cdef follow_easy_rules(self)
    cdef inline bint is_open(self, int tile) noexcept
    @cython.locals(found=int)
    cdef int list_open_places(self, int[::1] places) noexcept
    cdef bint give_away(self, int tile) except -1
    cdef int network_round(self) except -1
    @cython.locals(steps=int, failing=word_t)
    cdef word_t failing_options(self, int tile, int rounds) except? 1
    cpdef rule_out(self, int tile, word_t options)
    cpdef commit(self)
    @cython.locals(kept=int)
    cpdef update_links(self)
    @cython.locals(is_joined=int)
    cpdef int objection(self, int tile, int mask) noexcept
    cpdef int rounds_to_refute(self, int tile, int mask, int limit) except -1
    cdef inline void _bind_neighbours(self) noexcept
    @cython.locals(may_have=int, may_lack=int, narrowed_count=int)
    cdef inline void _bind_sides(self, int sides) noexcept
    @cython.locals(is_new=int, found=int, linked=int)
    cdef inline int _find_known_cables(self, int[::1] tiles, int count, int sides, int looks) noexcept
    @cython.locals(is_ring=int)
    cdef _link(self, int found)
    cdef _judge_positions(self, bint counts)
    @cython.locals(sealing=word_t, meeting_twice=word_t, same=word_t, known=int)
    cdef inline word_t _suspects(self, int tile) noexcept
    cdef inline int _group(self, int tile) noexcept
    cdef inline void _narrow(self, int tile, word_t options) noexcept
    @cython.locals(settled=int, emptied=int)
    cdef inline _commit(self)
