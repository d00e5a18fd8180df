cimport cython

from netforge.core.encoder cimport Encoder, target_t
from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.graph cimport Graph

cdef int UNNUMBERED


cdef class HashiGraph(Graph):
    cdef readonly int width, height
    cdef readonly int[::1] column, row
    cdef int[::1] below, by_column, cells
    cdef bytes opening
    cdef object origin
    cdef bytearray message

    cdef void connect(self, int islands) noexcept
    @cython.locals(highest=int)
    cdef read_board(self, dict puzzle)
    cdef write_board(self, Encoder out)
    @cython.locals(message=target_t)
    cpdef word_t identify(self) except? 0
    cdef bint _comes_before(self, int view, int other) noexcept
    cdef inline int _row_start(self, int view, int row) noexcept
    cdef inline int _step(self, int view) noexcept
    cdef check_promises(self)
    cdef int cell(self, int island) noexcept
    cdef bint is_upright(self, int line) noexcept
    cdef int length(self, int line) noexcept
    cdef bint reaches_every_edge(self) noexcept
