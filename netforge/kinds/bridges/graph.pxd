cimport cython

from netforge.core.encoder cimport Encoder, target_t
from netforge.core.siphash cimport SipHash
from netforge.core.splitmix cimport word_t

cdef int UNNUMBERED


cdef class Graph:
    cdef readonly str noun
    cdef readonly int node_room, line_room, stride, most
    cdef readonly Py_ssize_t node_count, line_count, crossing_count
    cdef readonly int[::1] need, degree, incident, one_end, other_end, counts
    cdef readonly int[::1] first_crossing, next_crossing, crosser
    cdef int[::1] one_field, other_field, triples
    cdef int field_bits, field_mask
    cdef bytearray text
    cdef SipHash hasher

    cpdef void clear(self, int node_count) noexcept
    cpdef int add_line(self, int one, int other) noexcept
    cpdef void add_crossing(self, int line, int across) noexcept
    cpdef int beyond(self, int line, int node) noexcept
    cpdef int clue(self, int node) noexcept
    cpdef int total_at(self, int node) noexcept
    cdef int bridges(self) noexcept
    cdef int used_across(self, int line) noexcept
    cpdef load(self, dict puzzle)
    cdef _read_solution(self, rows)
    @cython.locals(number=int)
    cdef int whole(self, value, int most) except -2
    cpdef list rows_of(self, int[::1] counts)
    @cython.locals(used=int)
    cdef write_solution(self, Encoder out)
    @cython.locals(text=target_t, at=Py_ssize_t, number=cython.uint)
    cdef write_triples(self, Encoder out, int count)
    cdef read_board(self, dict puzzle)
    cdef write_board(self, Encoder out)
    cpdef word_t identify(self) except? 0
    cdef check_promises(self)
