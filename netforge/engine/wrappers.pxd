from netforge.core.encoder cimport Encoder
from netforge.engine.maker cimport Maker


cdef class Wrapper(Maker):
    cdef readonly Maker maker

    cdef bint has_made(self, Maker maker) except -1
    cdef void adopt(self) noexcept
    cdef write_board(self, Encoder out)
    cdef write_par(self, Encoder out)
    cdef write_solution(self, Encoder out)


cdef class Preference(Wrapper):
    cdef Maker first, second

    cdef bint make(self) except -1


cdef class Lottery(Wrapper):
    cdef object maker_numbered
    cdef int count
    cdef dict makers

    cdef bint make(self) except -1
