cimport cython

from netforge.engine.chains cimport Chain
from netforge.engine.explainer cimport Explainer
from netforge.engine.knowledge cimport Deduction, Knowledge


cdef class BridgesExplainer(Explainer):
    cdef object graph, solver, reach, wording, techniques
    cdef list ends, lines_at, fills, fulls

    cdef address(self, place)
    cdef bint is_move(self, before, left) except -1
    cpdef Deduction deduce(self, Knowledge known, tuple attempt)
    @cython.locals(lines=tuple, outcomes=list)
    cdef Deduction _counting(self, Knowledge known, str rule, node, tuple targets)
    cdef Deduction _crossing(self, Knowledge known, used, line)
    cdef Deduction _island(self, Knowledge known, line)
    cdef Deduction _lifeline(self, Knowledge known, line)
