cimport cython

from netforge.core.splitmix cimport SplitMix, word_t
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.tiles cimport index_t

cdef int LOCK_CHANCE, NO_SIDE, NO_BAN


@cython.final
cdef class Tree:
    cdef Board board
    cdef SplitMix random
    cdef readonly int server
    cdef int stride, wall_percent, extra_chance, moved_tile, moved_from
    cdef readonly int[::1] homeward, parents
    cdef int[::1] beside, facing, ports, growing, borders, filled_tiles, spare, reluctance
    cdef unsigned char[::1] outside
    cdef word_t[::1] frontier, visits
    cdef word_t visit

    @cython.locals(listed=int, is_banned=bint)
    cdef void _list_tiles(self) noexcept
    cpdef bint grow(self) except -1
    @cython.locals(length=index_t, pick=index_t, is_usable=bint, tile=index_t, side=index_t,
                   back=int, newest=index_t, far_port=word_t, border=word_t, _=int)
    cdef inline bint _span(self, index_t stride) noexcept
    cpdef bint regraft_near(self, int tile) noexcept
    cpdef void undo_regraft(self) noexcept
    cdef int random_tile(self) noexcept
    cdef int step_from(self, int tile) noexcept
    cdef bint _can_hang(self, int tile, int side) noexcept
    cdef inline bint _is_under(self, index_t lower, index_t tile) noexcept
    cdef void _hang(self, int tile, int side) noexcept
    cdef void _toggle_cable(self, int tile, int side) noexcept
    @cython.locals(is_free=bint)
    cdef void _add_extras_and_locks(self) noexcept
    @cython.locals(is_free=int, unused=int, slot=int, _=int)
    cdef _add_walls(self)
