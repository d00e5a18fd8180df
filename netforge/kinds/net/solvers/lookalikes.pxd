cimport cython

from netforge.core.encoder cimport Encoder, source_t, target_t
from netforge.engine.grade cimport Grade
from netforge.core.splitmix cimport word_t
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.solvers.inspector cimport NetInspector

cdef int ID_DIGITS, MOST_INDEX_DIGITS, UNSURE


@cython.final
cdef class NetLookalikes:
    cdef dict puzzle
    cdef Board board
    cdef NetInspector inspector
    cdef Grade grade
    cdef Encoder out
    cdef bint has_solution
    cdef bytes before_id, before_index, before_tiles, before_difficulty
    cdef readonly word_t id
    cdef word_t index

    cpdef int level_of(self, bytes line) except -2
    @cython.locals(text=source_t, at=Py_ssize_t, last=Py_ssize_t, index=word_t, mask=int,
                   has_two=int)
    cdef bint _read(self, bytes line) except -1
    cdef _write(self)
    @cython.locals(text=source_t, written=target_t, at=Py_ssize_t, differences=cython.uchar)
    cdef bint _is_written(self, bytes line) except -1
