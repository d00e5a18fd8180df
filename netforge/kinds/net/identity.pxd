cimport cython

from netforge.core.encoder cimport target_t
from netforge.core.siphash cimport SipHash
from netforge.core.splitmix cimport word_t
from netforge.kinds.net.board cimport Board

cdef int FIXED


@cython.final
cdef class Identity:
    cdef Board board
    cdef SipHash hasher
    cdef bytearray message
    cdef int length, heading_length, view_count
    cdef int[::1] codes, sources, recoded

    @cython.locals(message=target_t)
    cpdef word_t value(self) except? 0
    cdef inline int _byte(self, int view, int place) noexcept
    @cython.locals(lands=int, mask=int, moved=int)
    cdef _add_view(self, int view, list side_to, list tile_to)
