from netforge.core.encoder cimport Encoder
from netforge.engine.grade cimport Grade
from netforge.engine.reasoner cimport Reasoner
from netforge.core.splitmix cimport SplitMix, word_t

cdef int REPAIR_PASSES, EASY, MEDIUM, NO_RULE, MEDIUM_PATIENCE, PATIENCE, STEEP_PATIENCE, STEEP_SLIP, WHAT_IF_PLACES


cdef class Maker:
    cdef Reasoner reasoner
    cdef int[::1] spots
    cdef int centre, next_centre, pulse, what_if_places, lookahead, needed_rule
    cdef readonly bint is_steep
    cdef readonly Grade grade
    cdef readonly SplitMix random
    cdef readonly int lowest, highest, attempt_limit, attempts, moves, usual_places
    cdef readonly word_t id

    cdef bint make(self) except -1
    cdef regrade(self)
    cdef bint attempt(self) except -1
    cdef bint is_solvable(self) except -1
    cdef bint repair(self) except -1
    cdef int _find_spots(self) except -1
    cdef bint _what_ifs_finish(self) except -1
    cdef bint raise_level(self) except -1
    cdef int _undone_by_lower_rules(self) except -1
    cdef bint meets_demands(self) except -1
    cdef bint draft(self) except -1
    cdef bint finish(self) except -1
    cdef void mend(self, int place, int passes) noexcept
    cdef void choose_centre(self) noexcept
    cdef bint change_near_centre(self) noexcept
    cdef int any_place(self) noexcept
    cdef bint change_at(self, int place) noexcept
    cdef void take_character(self, word_t character) noexcept
    cdef bint has_character(self) noexcept
    cdef void undo_change(self) noexcept
    cdef write_board(self, Encoder out)
    cdef write_par(self, Encoder out)
    cdef write_solution(self, Encoder out)
