cimport cython

from netforge.core.splitmix cimport word_t
from netforge.engine.deepening cimport DeepMaker
from netforge.engine.wrappers cimport Wrapper

cdef int EASY, MEDIUM, REFUSED, ANY_MISS, PLACES_AN_ATTEMPT, MOST_OPEN
cdef int FOCUS_CHANCE, SLIP_CHANCE, SKIP_CHANCE, DOGGED


@cython.final
cdef class Tailor(Wrapper):
    cdef DeepMaker deepener
    cdef bint is_deep, is_dogged
    cdef int[::1] focus
    cdef int least, most, least_stalls, least_open, patience, slip
    cdef int focus_count, first_open, last_open, kept_open, score
    cdef public int wanted_stalls, wanted_open
    cdef readonly int nearest

    @cython.locals(is_made=bint)
    cpdef bint take_turn(self, word_t character, word_t seed, int attempts) except -1
    @cython.locals(miss=cython.longlong)
    cdef int percent_missed(self) noexcept
    cdef bint _draft(self) except -1
    cdef bint _gather_stalls(self) except -1
    @cython.locals(idle=int, allowed=int, patience=int, is_focused=bint)
    cdef bint _climb(self) except -1
    @cython.locals(miss=int)
    cdef int _miss(self, int allowed) except -2
    cdef int _score(self, int highest) except -2
    cdef bint _is_promising(self) noexcept
