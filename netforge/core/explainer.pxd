cimport cython

from netforge.core.bare_step cimport BareStep
from netforge.core.chains cimport Chain
from netforge.core.knowledge cimport Deduction, Knowledge, is_contradiction
from netforge.core.what_ifs cimport WhatIfFinder


cdef class Explainer(WhatIfFinder):
    cdef list given
    cdef dict levels

    @cython.locals(step=BareStep, link=BareStep, ground=list, left=dict)
    cpdef list hint_steps(self)
    cdef list own_ground(self, Knowledge known, place, explained)
    cdef tuple ground(self, place, lost)
    cpdef BareStep written(self, Knowledge known, Deduction deduction)
    cpdef BareStep _what_if_step(self, rule, Chain chain, pattern)
    cdef address(self, place)
    cdef bint is_move(self, before, left) except -1
