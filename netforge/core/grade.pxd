cimport cython

from netforge.core.encoder cimport Encoder


@cython.final
cdef class Grade:
    cdef readonly tuple rules
    cdef readonly int places, level, effort
    cdef int rule_count
    cdef int[::1] used, weights
    cdef list level_texts, rule_texts
    cdef bytes model_text

    cpdef void reset(self, int places) noexcept
    cpdef void note_round(self, int level, int offer) noexcept
    cpdef int score(self) noexcept
    cpdef int seconds(self, int moves) noexcept
    cpdef write(self, Encoder out)
    cpdef check(self, dict puzzle, bint finished, int moves)
    @cython.locals(rule=int)
    cdef dict _rule_counts(self)
