cimport cython

from netforge.engine.reasoner cimport Reasoner
from netforge.core.splitmix cimport word_t
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.tiles cimport TileTables, index_t

cdef int EDGE, NEIGHBOUR, PAIR

cdef bint _is_open(int state) noexcept


cdef class NeighbourSolver(Reasoner):
    cdef Board board
    cdef TileTables tables
    cdef int[::1] state, after, cables, shared, wave, narrowed, before, news, is_computer, beside
    cdef unsigned char[::1] facing
    cdef index_t wave_count, narrowed_count, news_count

    cdef void _list_ports(self) noexcept
    @cython.locals(offer=int, listed=index_t, count=index_t, tile=index_t, has_changed=int)
    cpdef start(self)
    @cython.locals(narrowed=int, computers=index_t, tile=index_t, mask=index_t, closed=index_t,
                   row=index_t, given=int, inside=int, is_computer=int)
    cdef inline index_t _apply_edge_rule(self) noexcept
    @cython.locals(narrowed=int, tile=index_t, partners=int, row=int, left=int)
    cdef inline void _apply_pair_rule(self, index_t computers, index_t stride) noexcept
    cdef follow_easy_rules(self)
    @cython.locals(port=index_t, has_cable=index_t, other=index_t, side=index_t, before=int,
                   left=int, is_first_loss=index_t)
    cdef void pass_news(self) noexcept
    cpdef int options_of(self, int tile) noexcept
    @cython.locals(found=index_t, is_listed=bint, slot=index_t, tile=index_t)
    cdef int list_open_places(self, int[::1] places) noexcept
    @cython.locals(left=int)
    cpdef rule_out(self, int tile, word_t options)
    cpdef commit(self)
    @cython.locals(is_emptied=bint)
    cdef bint empties_a_tile(self) noexcept
    cdef void forget_round(self) noexcept
    cdef end_round(self)
    cdef inline void _take_wave(self) noexcept
    @cython.locals(settled=int, news_count=index_t, emptied=bint, tile=index_t, state=index_t)
    cdef inline void _list_news(self, bint has_many_sides) noexcept
    @cython.locals(row=index_t, port=int)
    cdef inline index_t _add_ports(self, index_t length, int tile, index_t sides, int offset) noexcept
