cimport cython

from netforge.core.splitmix cimport word_t

ctypedef unsigned char* target_t
ctypedef const unsigned char* source_t


@cython.final
cdef class Encoder:
    cdef bytearray storage
    cdef target_t target
    cdef readonly Py_ssize_t length
    cdef Py_ssize_t room

    @cython.locals(target=target_t, source=source_t)
    cpdef put(self, bytes text)
    @cython.locals(target=target_t, rest=word_t, has_tens=int)
    cpdef put_number(self, word_t number)
    @cython.locals(target=target_t, at=Py_ssize_t, number=cython.uint, tens=cython.uint,
                   has_tens=int)
    cpdef put_small_numbers(self, int[::1] numbers, int count)
    @cython.locals(target=target_t, digits=source_t)
    cpdef put_hex(self, word_t word)
    cpdef bytes take(self)
    cdef _grow(self, Py_ssize_t count)
