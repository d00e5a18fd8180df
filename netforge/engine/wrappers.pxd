from netforge.core.encoder cimport Encoder
from netforge.engine.maker cimport Maker


cdef class Wrapper(Maker):
    cdef readonly Maker maker

    cdef void adopt(self) noexcept
    cdef write_board(self, Encoder out)
    cdef write_par(self, Encoder out)
    cdef write_solution(self, Encoder out)


cdef class Lottery(Wrapper):
    cdef object maker_numbered
    cdef int count
    cdef dict makers

    cdef bint make(self) except -1
