cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.tiles cimport index_t


@cython.locals(mask=word_t, ones=word_t)
cdef int _count(word_t plane) noexcept
@cython.locals(mask=word_t)
cdef word_t _rotated(word_t plane, int steps) noexcept
cdef word_t _just_one(word_t north, word_t east, word_t south, word_t west) noexcept


@cython.final
cdef class Block:
    cdef word_t[4] ends, turns, undecided, rim
    cdef word_t[8] news
    cdef word_t[5] stir_bits
    cdef int[5] stir_words
    cdef int[4] inner_steps, outer_steps
    cdef Block above, right, below, left
    cdef bint is_stacked, is_flanked
    cdef word_t open, narrowed
    cdef int open_count, number, loops, islands, first, width, stride, columns, rows
    cdef word_t computers, crowded, tips
    cdef word_t[4] passable, seen, meets_own, meets_next, meets_opposite
    cdef Board board
    cdef word_t[::1] stirred

    cdef lie_among(self, Block above, Block right, Block below, Block left)
    cdef void read_closed_sides(self) noexcept
    cdef int apply_edge_rule(self) noexcept
    cdef void copy(self, Block other) noexcept
    cdef int apply_pair_rule(self) noexcept
    cdef int apply_neighbour_rule(self, index_t parity) noexcept
    cdef void mark_crowded(self, word_t crowded) noexcept
    @cython.locals(once=word_t, twice=word_t)
    cdef word_t ring_suspects(self) noexcept
    @cython.locals(north=word_t, east=word_t, south=word_t, west=word_t, roomy=word_t,
                   ringing=word_t, sealing=word_t)
    cdef bint apply_network_rules(self) noexcept
    @cython.locals(lost=word_t)
    cdef void rule_out(self, word_t bit, word_t options) noexcept
    cdef int commit(self, index_t parity) noexcept
    cdef int recount(self) noexcept
    cdef inline void _tell(self, index_t parity, word_t north, word_t east, word_t south,
                           word_t west) noexcept
    @cython.locals(inner_east=word_t, inner_south=word_t, across=word_t, down=word_t,
                   north=word_t, east=word_t, south=word_t, west=word_t, linked_across=word_t,
                   linked_down=word_t, corners=word_t, upright=word_t, level=word_t)
    cdef void settle(self, index_t parity, bint sees_rings) noexcept
    @cython.locals(facing=int, outer=word_t)
    cdef inline void _send_out(self, index_t parity, int side, word_t news, Block beyond) noexcept
    @cython.locals(undecided=word_t)
    cdef inline word_t _undecided(self, int side) noexcept
    cdef inline word_t _newly_decided(self, int side) noexcept
    cdef inline void _tell_beyond(self, index_t parity, word_t north, word_t east, word_t south,
                                  word_t west) noexcept
    cdef inline void _stir(self, index_t parity, int side, word_t news) noexcept
    @cython.locals(bit=word_t)
    cdef void _locate(self, int side, Block block) noexcept
    @cython.locals(spread=word_t, lanes=word_t, sides=word_t, first=index_t, tile=index_t)
    cdef inline void _read(self, int[::1] masks) noexcept
    @cython.locals(narrowed=word_t, wrong=word_t)
    cdef inline word_t _decide(self, word_t north, word_t east, word_t south, word_t west) noexcept
    @cython.locals(ringing=word_t, meeting=word_t)
    cdef inline word_t _ringing(self, int turn) noexcept
    cdef inline word_t _reaching(self, int side, int turn) noexcept
    cdef inline word_t _end(self, int side, int turn) noexcept
    cdef inline word_t _differing(self, int side, int turn) noexcept
    @cython.locals(inner=word_t)
    cdef inline word_t _across(self, int side, word_t own, word_t beyond) noexcept
