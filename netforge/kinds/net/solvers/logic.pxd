cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.net.solvers.links cimport LinkSolver
from netforge.kinds.net.tiles cimport index_t

cdef int LOOP, ISLAND, NO_OBJECTION

cdef word_t _bit_of(int group, word_t is_set) noexcept


cdef class Solver(LinkSolver):
    cdef int[::1] joined, reaching, trail

    cdef inline bint _is_open(self, int tile) noexcept
    cdef bint give_away(self, int tile) except -1
    cdef int network_round(self) except -1
    cdef int doubtful_options(self, int tile) except -1
    @cython.locals(is_joined=int, joined_count=int, size=int, free=int, new_ends=int)
    cpdef int objection(self, int tile, int turn) noexcept
    @cython.locals(rounds=int, length=index_t)
    cpdef int rounds_to_refute(self, int tile, int turn, int limit) except -1
    cdef inline index_t _extend_trail(self, index_t length) noexcept
    @cython.locals(entry=index_t)
    cdef inline void _note_harmless(self, index_t length) noexcept
    cdef inline void _undo_trail(self, index_t length) noexcept
    @cython.locals(slot=index_t)
    cdef _judge_positions(self, bint counts)
    @cython.locals(allows_rings=bint, slot=index_t)
    cdef inline void _list_doubted(self) noexcept
    @cython.locals(state=index_t, sealing=int, roomy=int, unlinked=int, total=word_t,
                    group=index_t, home=index_t)
    cdef inline int _suspects(self, index_t tile, index_t sides) noexcept
    @cython.locals(state=index_t, ringing=int, pointing=int, group=index_t)
    cdef inline int _ringing(self, index_t tile, int unlinked, index_t sides) noexcept
    @cython.locals(suspects=int, loops=int)
    cdef inline _judge(self, int tile, int ringing, int sealing, bint counts)
