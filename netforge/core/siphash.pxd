cimport cython

from netforge.core.splitmix cimport word_t


@cython.final
cdef class SipHash:
    cdef word_t start0, start1, start2, start3, v0, v1, v2, v3

    @cython.locals(word=word_t, byte=word_t)
    cpdef word_t of_bytes(self, const unsigned char* message, int length) noexcept
    @cython.locals(length=word_t)
    cpdef word_t of_number(self, word_t number) noexcept
    cdef inline void _begin(self) noexcept
    cdef inline void _absorb(self, word_t word) noexcept
    cdef inline word_t _finish(self, word_t last_word) noexcept
    @cython.locals(mask=word_t, v0=word_t, v1=word_t, v2=word_t, v3=word_t)
    cdef inline void _mix(self, int rounds) noexcept
