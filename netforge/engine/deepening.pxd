cimport cython

from netforge.core.encoder cimport Encoder
from netforge.engine.maker cimport Maker
from netforge.engine.stalls cimport Stalls

cdef int EASY, MEDIUM, REFUSED, NARROW, PLACES_AN_ATTEMPT


cdef class DeepMaker(Maker):
    cdef Maker maker
    cdef Stalls stalls
    cdef int[::1] focus
    cdef int least_behind, least_stalls, least_open, kept_open, focus_count
    cdef bint is_deep, kept_has_stalls
    cdef public bint widens_first
    cdef public int stall_height, pocket_height, patience, focus_chance, slip_chance, skip_chance

    cdef bint make(self) except -1
    cdef bint _make_deep(self) except -1
    @cython.locals(idle=int, least=int)
    cdef bint _deepen(self) except -1
    @cython.locals(count=int, height=int, counts_stalls=bint)
    cdef int _height(self, int least) except -2
    cdef bint _is_promising(self, int first_open) noexcept
    cdef int any_place(self) noexcept
    cdef bint change_at(self, int place) except -1
    cdef void undo_change(self) noexcept
    cdef write_board(self, Encoder out)
    cdef write_par(self, Encoder out)
    cdef write_solution(self, Encoder out)
