cimport cython

from netforge.engine.groups cimport Groups
from netforge.kinds.bridges.generator.weave cimport Weave
from netforge.kinds.bridges.hashi.graph cimport HashiGraph

cdef int NO_LINE, SHORT, LONG, MOVE_CHANCE, LOOP_CHANCE


cdef class Tree(Weave):
    cdef HashiGraph hashi
    cdef Groups groups
    cdef int[::1] shuffled, order, side, is_on_side, is_fixed
    cdef int usable_count, moved_to

    cdef bint span(self) noexcept
    @cython.locals(largest=int)
    cdef int largest_group(self) noexcept
    @cython.locals(is_wanted=bint)
    cdef bint change(self, int line) noexcept
    cdef void undo_change(self) noexcept
    cdef bint _add_bridges(self) noexcept
    @cython.locals(count=int, length=int, is_next=bint)
    cdef void _order_lines(self) noexcept
    cdef bint _joins_groups(self, int line) noexcept
    cdef void _force(self, int line) noexcept
    @cython.locals(is_joined=bint)
    cdef bint _rejoin(self, int emptied) noexcept
    @cython.locals(done=int, size=int, entry=int)
    cdef int _list_side(self, int start) noexcept
    @cython.locals(entry=int, excess=int)
    cdef int _way_out(self, int size, int emptied) noexcept
