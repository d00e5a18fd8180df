cimport cython

from netforge.core.encoder cimport target_t
from netforge.core.siphash cimport SipHash
from netforge.core.splitmix cimport word_t
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.grids.symmetry cimport Symmetry


@cython.final
cdef class Identity:
    cdef Board board
    cdef SipHash hasher
    cdef bytearray message
    cdef int heading_length, view_count
    cdef int[::1] codes, entries, sources, motions

    @cython.locals(message=target_t, length=int, least=int, place=int, tile=int)
    cpdef word_t value(self) except? 0
    @cython.locals(least=Py_ssize_t, first=Py_ssize_t, place=int, is_less=int)
    cdef inline int _least_view(self, int length) noexcept
    @cython.locals(opening=word_t)
    cdef inline word_t _opening(self, Py_ssize_t first) noexcept
    cdef inline int _code(self, Py_ssize_t at) noexcept
    @cython.locals(lands=int, place=int)
    cdef _add_view(self, int view, Symmetry symmetry)


@cython.locals(first=int, mirror_image=int, least=int, moved=int)
cdef _add_codes(int[::1] codes, int mask, int sides, int fixed)
