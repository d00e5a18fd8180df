cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.net.solvers.bitboards.block cimport Block
from netforge.kinds.net.solvers.bitboards.groups cimport BlockGroups
from netforge.kinds.net.solvers.logic cimport Solver
from netforge.kinds.net.tiles cimport index_t

cdef int EDGE, NEIGHBOUR, PAIR, LOOP, ISLAND


cdef class BitboardSolver(Solver):
    cdef list blocks
    cdef BlockGroups groups
    cdef int stride, rows, across
    cdef int[::1] around, stirred, is_stirred, changed
    cdef index_t stirred_count, changed_count
    cdef bint is_in_blocks, has_closed_sides

    @cython.locals(block=Block)
    cdef _join_blocks(self)
    @cython.locals(block=Block, count=index_t)
    cpdef start(self)
    @cython.locals(block=Block, count=index_t, number=index_t)
    cdef follow_easy_rules(self)
    @cython.locals(block=Block)
    cdef int network_round(self) except -1
    @cython.locals(block=Block, offer=int, count=index_t, number=index_t)
    cdef int _commit_blocks(self) except -1
    cdef inline index_t _stir(self, index_t count, index_t number, int has_news) noexcept
    @cython.locals(block=Block, count=index_t, strip=word_t, first=int, shift=int)
    cdef int list_open_places(self, int[::1] places) noexcept
    @cython.locals(block=Block, bit=word_t, options=int)
    cpdef int options_of(self, int tile) noexcept
    cdef bint give_away(self, int tile) except -1
    @cython.locals(block=Block, was_listed=int)
    cpdef rule_out(self, int tile, word_t options)
    cpdef commit(self)
    cpdef update_links(self)
    cdef int what_if_round(self, int level) except -1
    cdef word_t failing_options(self, int tile, int rounds) except? 1
    cdef _leave_blocks(self)
    @cython.locals(state=index_t)
    cdef inline void take_options(self, index_t tile, int options) noexcept
    cdef inline int _block_of(self, int tile) noexcept
    @cython.locals(bit=word_t)
    cdef inline word_t _bit_of(self, int tile) noexcept
