cimport cython

from netforge.engine.stalls cimport Stalls
from netforge.engine.wrappers cimport Wrapper

cdef int EASY, MEDIUM, REFUSED, NARROW, PLACES_AN_ATTEMPT


cdef class DeepMaker(Wrapper):
    cdef Stalls stalls
    cdef int[::1] focus
    cdef int least_behind, least_stalls, least_open, kept_open, focus_count
    cdef bint is_deep, charges_rounds, kept_has_stalls
    cdef public bint widens_first
    cdef public int stall_height, pocket_height, patience, focus_chance, slip_chance, skip_chance

    cdef bint make(self) except -1
    cdef bint _make_deep(self) except -1
    cdef bint is_small_enough(self) noexcept
    cdef aim_at_floor(self)
    @cython.locals(idle=int, least=int)
    cdef bint deepen(self) except -1
    @cython.locals(count=int, height=int, counts_stalls=bint)
    cdef int _height(self, int least) except -2
    cdef bint _is_promising(self, int first_open) noexcept
