cimport cython

from netforge.engine.reasoner cimport Reasoner
from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.graph cimport Graph
from netforge.kinds.bridges.solvers.slack cimport Slack
from netforge.kinds.bridges.solvers.verdicts cimport Verdicts

cdef int FILL, FULL, CROSSING, UNNUMBERED, BROKEN, FILLS_AT, FULLS_AT, FIRST_AT, NEED_AT, HASH_SHIFT


cdef class EasySolver(Reasoner):
    cdef Graph graph
    cdef Verdicts verdicts
    cdef Slack slack
    cdef int[::1] options, after, trail, trail_options, stirred, is_stirred, busy
    cdef word_t[::1] views, ones, drops
    cdef Py_ssize_t trail_count, wave_count, narrowed_count, stirred_count

    @cython.locals(need=word_t, every_count=int)
    cpdef start(self)
    cdef catch_up(self, Reasoner leader)
    cdef follow_easy_rules(self)
    cpdef int options_of(self, int line) noexcept
    @cython.locals(found=int)
    cdef int list_open_places(self, int[::1] places) noexcept
    cdef bint give_away(self, int line) except -1
    cpdef rule_out(self, int line, word_t options)
    cpdef commit(self)
    @cython.locals(entry=Py_ssize_t, first=Py_ssize_t, slot=Py_ssize_t)
    cdef apply_easy_rules(self, bint counts)
    @cython.locals(stirred_count=int)
    @cython.final
    cdef void end_round(self) noexcept
    @cython.locals(is_emptied=bint)
    cdef bint empties_a_line(self) noexcept
    cdef void forget_round(self) noexcept
    cdef void undo(self, Py_ssize_t trail_count) noexcept
    cdef contradict(self, int rule, int node)
    cdef void _take_up_slack(self) noexcept
    @cython.locals(entry=Py_ssize_t, slot=Py_ssize_t)
    @cython.final
    cdef _apply_crossing_rule(self, Py_ssize_t first, bint counts)
    @cython.locals(slot=Py_ssize_t, drops=int, judged=Py_ssize_t)
    @cython.final
    cdef _rush(self)
    @cython.final
    cdef inline Py_ssize_t _drop_at_once(self, int line, int drops, Py_ssize_t count) noexcept
    @cython.locals(busy=int, fills=int, fulls=int)
    @cython.final
    cdef inline int _find_busy_nodes(self, bint counts) except -1
    @cython.locals(mask=word_t, golden=word_t, entry=Py_ssize_t)
    @cython.final
    cdef inline word_t _verdict(self, int node) noexcept
    cdef _record_verdicts(self)
    @cython.final
    cdef inline void narrow(self, int line, int options) noexcept
    @cython.locals(change=word_t)
    @cython.final
    cdef inline void _set_options(self, int line, int options) noexcept
    @cython.final
    cdef inline int _stir(self, int node, int count) noexcept
