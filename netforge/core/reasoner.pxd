from netforge.core.grade cimport Grade

cdef int MEDIUM, HARD, SHORT_WHAT_IF, LONG_WHAT_IF


cdef class Reasoner:
    cdef readonly Grade grade
    cdef public bint broken
    cdef readonly int unsettled

    cpdef start(self)
    cpdef bint advance(self, int highest) except -1
    cdef follow_easy_rules(self)
    cdef int network_round(self) except -1
    cdef int what_if_round(self, int rounds) except -1
