cimport cython

from netforge.core.splitmix cimport word_t
from netforge.engine.deepening cimport DeepMaker
from netforge.engine.maker cimport Maker
from netforge.engine.wrappers cimport Wrapper

cdef int EASY, MEDIUM, REFUSED, ANY_MISS, PLACES_AN_ATTEMPT, MOST_OPEN


@cython.final
cdef class Tailor(Wrapper):
    cdef DeepMaker deepener
    cdef int[::1] focus
    cdef public int patience, focus_chance, slip_chance, slip, open_share, open_worth, open_weight
    cdef public int pocket_weight, pocket, focus_mode, far, open_slip, skip_chance, near_skip
    cdef int focus_count, spot_count, first_open, last_open, kept_open, score
    cdef public int least, most
    cdef readonly int nearest

    @cython.locals(is_made=bint)
    cpdef bint take_turn(self, word_t character, word_t seed, int attempts) except -1
    cdef bint _try_draft(self) except -1
    @cython.locals(idle=int, allowed=int, is_focused=bint)
    cdef bint _climb(self) except -1
    @cython.locals(miss=int)
    cdef int _miss(self, int allowed) except -2
    cdef int _wanted_open(self) noexcept
    cdef int _narrowness(self) noexcept
    @cython.locals(stalls=int)
    cdef int _score(self, int highest) except -2
    @cython.locals(is_far=int)
    cdef bint _is_promising(self) noexcept


cdef class Relay(Wrapper):
    cdef readonly list tailors
    cdef int share

    @cython.locals(tailor=Tailor, spent=int, turn=int, character=word_t, is_made=bint)
    cdef bint make(self) except -1
