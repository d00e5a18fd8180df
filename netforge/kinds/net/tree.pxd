cimport cython

from netforge.core.splitmix cimport SplitMix
from netforge.kinds.net.board cimport Board

cdef int LOCK_CHANCE


@cython.final
cdef class Tree:
    cdef Board board
    cdef SplitMix random
    cdef readonly int server
    cdef int forbidden, extra_chance, moved_tile, moved_from
    cdef int[::1] homeward, outside, frontier

    @cython.locals(length=int, slot=int, put_back=int, usable=int)
    cpdef void grow(self) noexcept
    cpdef bint regraft_near(self, int tile) noexcept
    cpdef void undo_regraft(self) noexcept
    cdef int step_from(self, int tile) noexcept
    cdef bint _can_hang(self, int tile, int side) noexcept
    cdef void _hang(self, int tile, int side) noexcept
    cdef void _toggle_cable(self, int tile, int side) noexcept
    @cython.locals(is_border=bint, is_free=bint)
    cdef void _add_extras_and_locks(self) noexcept
