cimport cython

ctypedef unsigned long long word_t
ctypedef word_t[::1] words_t
ctypedef int[::1] ints_t


@cython.final
cdef class SplitMix:
    cdef public word_t state

    @cython.locals(mask=word_t, gamma=word_t, first=word_t, second=word_t, mixed=word_t)
    cpdef word_t word(self) noexcept
    @cython.locals(slot=Py_ssize_t)
    cdef void peek(self, word_t[::1] words, Py_ssize_t count) noexcept
    @cython.locals(mask=word_t, gamma=word_t)
    cdef void skip(self, word_t count) noexcept
    cpdef int below(self, int limit) noexcept
    cpdef bint chance(self, int percent) noexcept
