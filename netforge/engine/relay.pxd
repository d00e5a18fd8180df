cimport cython

from netforge.core.splitmix cimport word_t
from netforge.engine.tailor cimport Tailor
from netforge.engine.wrappers cimport Wrapper

cdef int CLOSE, FAR, HOPELESS, FAR_CLIMBS, HOPELESS_CLIMBS, CLIMBS_IN_CHARACTER, MOST_HANDICAP


cdef class Relay(Wrapper):
    cdef list tailors
    cdef int head_start
    cdef int[::1] spent_by, least_miss_of

    @cython.locals(tailor=Tailor, spent=int, left=int, share=int, number=int, character=word_t,
                   is_made=bint, climbs=int, least_miss=int)
    cdef bint make(self) except -1
    @cython.locals(limit=int)
    cdef int _attempts_left(self, int spent, int climbs, int least_miss) noexcept
    @cython.locals(best=int, number=int)
    cdef int _next_tailor(self) noexcept
    cdef int _handicap(self, int number) noexcept
