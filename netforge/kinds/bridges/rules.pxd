cimport cython

from netforge.core.groups cimport Groups
from netforge.core.reasoner cimport Reasoner
from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.graph cimport Graph
from netforge.kinds.bridges.lifelines cimport Lifelines

cdef int FILL, FULL, CROSSING, ISLAND, LIFELINE, UNNUMBERED


cdef class Solver(Reasoner):
    cdef Graph graph
    cdef Groups groups
    cdef Lifelines lifelines
    cdef bint counts_are_solved
    cdef int[::1] options, after, wave, narrowed, stirred, is_stirred, linked
    cdef int[::1] saved_options, saved_linked, low, high, too_few, too_many
    cdef Py_ssize_t wave_count, narrowed_count, stirred_count

    cpdef start(self)
    cdef follow_easy_rules(self)
    cdef inline bint is_open(self, int line) noexcept
    @cython.locals(found=int)
    cdef int list_open_places(self, int[::1] places) noexcept
    cdef bint give_away(self, int line) except -1
    cdef int network_round(self) except -1
    @cython.locals(is_true=bint, failing=word_t)
    cdef word_t failing_options(self, int line, int rounds) except? 1
    cpdef rule_out(self, int line, word_t options)
    cpdef commit(self)
    @cython.locals(kept=int)
    cpdef update_links(self)
    cpdef int rounds_to_refute(self, int line, int count, int limit) except -1
    @cython.locals(fills=int, fulls=int, crossings=int, entry=int, spare=int, room=int)
    cdef inline _apply_easy_rules(self, bint counts)
    cdef inline _link_sure_bridges(self)
    cdef inline _apply_network_rules(self, bint counts)
    cdef _contradict(self, int rule, int node)
    cdef inline void _narrow(self, int line, int options) noexcept
    @cython.locals(settled=int, emptied=int, stirred_count=int)
    cdef inline void _commit(self) noexcept
    cdef inline int _stir(self, int node, int count) noexcept
