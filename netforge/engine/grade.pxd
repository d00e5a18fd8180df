cimport cython

from netforge.core.encoder cimport Encoder

cdef int MEDIUM, HARD


@cython.final
cdef class Grade:
    cdef readonly tuple rules
    cdef readonly int places, level, model, round_count
    cdef readonly long long squared_chains
    cdef readonly int[::1] round_levels, offers
    cdef bint writes_depth
    cdef int rule_count, round_room, left_by_easy, left_by_medium, spotting_weight, chain_weight
    cdef long long start_ms, place_ms, move_ms, effort_ms
    cdef int[::1] used, round_weights, place_weights
    cdef list level_texts, rule_texts
    cdef bytes model_text

    cpdef use_model(self, int number)
    cpdef void reset(self, int places) noexcept
    cpdef void note_round(self, int level, int offer) noexcept
    cdef void note_need(self, int level, int unsettled) noexcept
    cdef void note_chain(self, long long length) noexcept
    @cython.locals(count=int, demanding=int)
    cpdef int stalls(self) noexcept
    cpdef int behind(self) noexcept
    cpdef long long effort(self) noexcept
    cpdef long long score(self) noexcept
    cpdef long long seconds(self, int moves) noexcept
    cpdef write(self, Encoder out)
    cpdef check(self, dict puzzle, bint finished, int moves)
    @cython.locals(rule=int)
    cdef dict _rule_counts(self)
