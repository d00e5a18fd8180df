cimport cython

from netforge.core.splitmix cimport word_t
from netforge.engine.reasoner cimport Reasoner
from netforge.kinds.net.solvers.bitboards.block cimport Block
from netforge.kinds.net.solvers.bitboards.groups cimport BlockGroups
from netforge.kinds.net.solvers.logic cimport Solver
from netforge.kinds.net.tiles cimport index_t

cdef int MEDIUM, EDGE, NEIGHBOUR, PAIR, LOOP, ISLAND


cdef class BitboardSolver(Solver):
    cdef list blocks
    cdef BlockGroups groups
    cdef int stride, rows, across
    cdef int[::1] homes
    cdef word_t[::1] stirred, touched
    cdef index_t word_count, parity
    cdef bint sketches, sees_rings, is_in_blocks, has_closed_sides

    cdef void _list_homes(self) noexcept
    @cython.locals(block=Block)
    cdef _join_blocks(self)
    @cython.locals(block=Block, offer=int)
    cpdef start(self)
    @cython.locals(block=Block, offer=int, touched=word_t)
    cdef follow_easy_rules(self)
    @cython.locals(block=Block, offer=int, stirred=word_t)
    cdef inline int _neighbour_round(self) except -1
    @cython.locals(block=Block, offer=int)
    cdef int network_round(self) except -1
    cdef inline int _commit(self, Block block) noexcept
    @cython.locals(block=Block, count=index_t, strip=word_t, first=int, shift=int)
    cdef int list_open_places(self, int[::1] places) noexcept
    cpdef int options_of(self, int tile) noexcept
    @cython.locals(block=Block, options=int)
    cdef inline int _options_in_block(self, int tile) noexcept
    @cython.locals(block=Block, bit=word_t)
    cpdef rule_out(self, int tile, word_t options)
    cpdef bint sketch(self, int highest) except -1
    @cython.locals(block=Block, twin=BitboardSolver)
    cdef catch_up(self, Reasoner leader)
    @cython.locals(block=Block, stirred=word_t, has_worked=bint, at=index_t)
    cdef inline bint _sweep(self) except -1
    cpdef commit(self)
    cpdef update_links(self)
    cdef int what_if_round(self, int level) except -1
    cdef int doubtful_options(self, int tile) except -1
    @cython.locals(tile=index_t, slot=index_t, state=index_t)
    cdef _leave_blocks(self)
