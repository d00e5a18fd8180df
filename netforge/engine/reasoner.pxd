cimport cython

from netforge.engine.grade cimport Grade
from netforge.core.splitmix cimport word_t

cdef int MEDIUM, HARD, EXPERT, NO_RULE, SHORT_WHAT_IF, LONG_WHAT_IF, LATELY
cdef long long WHAT_IF_WORK, WORK_BETWEEN_SIGNALS


cdef class Reasoner:
    cdef readonly Grade grade
    cdef public bint broken, hurries, measures_chains
    cdef public list record
    cdef readonly int unsettled
    cdef int[::1] active, harmless, failing
    cdef word_t[::1] last_failed
    cdef word_t boards_tried
    cdef int active_count, shortest_chain, last_lucky, short_rounds, long_rounds, left_out
    cdef long long what_if_work, unbroken_work

    cpdef bint advance(self, int highest) except -1
    @cython.locals(level=int, offer=int)
    cdef bint harder_round(self, int lowest, int highest) except -1
    cdef advance_short_of_hard(self)
    cpdef bint advance_within(self, int rounds) except -1
    cpdef bint advance_without(self, int rule) except -1
    @cython.locals(offer=int)
    cdef int what_if_round(self, int level) except -1
    @cython.final
    cdef void begin_what_ifs(self) noexcept
    @cython.locals(offer=int)
    @cython.final
    cdef int _drop_failures(self, int rounds) except -1
    @cython.locals(step=int, slot=int)
    @cython.final
    cdef int _drop_first_failure(self, int rounds) except -1
    @cython.final
    cdef bint has_failed_lately(self, int place) noexcept
    @cython.locals(failing=int, value=int)
    @cython.final
    cdef int failing_options(self, int place, int among, int rounds) except -1
    @cython.final
    cdef note_what_if(self, int rounds)
    @cython.final
    cdef inline void _heed_signals(self, long long work) except *
    @cython.locals(kept=word_t)
    cpdef keep_only(self, int place, int value)
    cpdef bint sketch(self, int highest) except -1
    cdef catch_up(self, Reasoner leader)
    cpdef start(self)
    cdef follow_easy_rules(self)
    cdef int list_open_places(self, int[::1] places) noexcept
    cdef bint give_away(self, int place) except -1
    cpdef update_links(self)
    cdef int network_round(self) except -1
    cpdef int options_of(self, int place) noexcept
    cdef int doubtful_options(self, int place) except -1
    cpdef int rounds_to_refute(self, int place, int value, int limit) except -1
    cpdef rule_out(self, int place, word_t options)
    cpdef commit(self)
