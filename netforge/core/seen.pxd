cimport cython

from netforge.core.splitmix cimport word_t


@cython.final
cdef class SeenIds:
    cdef word_t[::1] slots
    cdef int bits
    cdef readonly Py_ssize_t count

    @cython.locals(at=Py_ssize_t, earlier=cython.longlong)
    cpdef long long add(self, word_t id, long long position)
    @cython.locals(mask=word_t, golden=word_t, at=Py_ssize_t, last=Py_ssize_t)
    cdef inline Py_ssize_t _find(self, word_t id) noexcept
    @cython.locals(at=Py_ssize_t, place=Py_ssize_t)
    cdef _grow(self)
