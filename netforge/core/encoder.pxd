cimport cython

from netforge.core.splitmix cimport word_t

ctypedef unsigned char* target_t
ctypedef const unsigned char* source_t

@cython.locals(word=word_t, byte=word_t, offset=int)
cdef void _copy_eight(target_t target, Py_ssize_t at, source_t source, Py_ssize_t first) noexcept


@cython.final
cdef class Encoder:
    cdef bytearray storage
    cdef readonly Py_ssize_t length
    cdef Py_ssize_t room

    @cython.locals(target=target_t, source=source_t, step=Py_ssize_t)
    cpdef put(self, bytes text)
    @cython.locals(target=target_t, rest=word_t, has_tens=int)
    cpdef put_number(self, word_t number)
    @cython.locals(target=target_t, at=Py_ssize_t, number=cython.uint, tens=cython.uint,
                   has_tens=int)
    cpdef put_small_numbers(self, int[::1] numbers, int count)
    @cython.locals(target=target_t, digits=source_t)
    cpdef put_hex(self, word_t word)
    cpdef bytes take(self)
    cdef inline void _reserve(self, Py_ssize_t count) except *
    cdef _grow(self, Py_ssize_t more)
