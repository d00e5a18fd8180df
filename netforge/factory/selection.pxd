cimport cython

from netforge.core.splitmix cimport ints_t, word_t, words_t
from netforge.core.seen cimport SeenIds

cdef long long FORGIVEN


@cython.final
cdef class Selection:
    cdef readonly long long next_free, wanted, taken, count
    cdef readonly bint stuck
    cdef long long wasted
    cdef list attempt_limits
    cdef frozenset excluded
    cdef SeenIds seen

    @cython.locals(
        text=bytes, ends=words_t, ids=words_t, attempts=ints_t,
        start=cython.longlong, at=cython.longlong, turns=cython.longlong,
        begin=word_t, run_begin=word_t, run_end=word_t,
    )
    cpdef bytes take(self, chunk)
    cdef inline void _accept(self, long long index) noexcept
