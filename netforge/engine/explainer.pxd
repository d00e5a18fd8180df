cimport cython

from netforge.engine.bare_step cimport BareStep
from netforge.engine.chains cimport Chain
from netforge.engine.knowledge cimport Deduction, Knowledge, is_contradiction
from netforge.engine.easiest_chain cimport EasiestChainFinder


cdef class Explainer(EasiestChainFinder):
    cdef list given
    cdef dict levels, names

    @cython.locals(step=BareStep, link=BareStep, ground=list, left=dict)
    cpdef list hint_steps(self)
    cdef list own_ground(self, Knowledge known, place, explained)
    cdef tuple ground(self, place, lost)
    cpdef BareStep written(self, Knowledge known, Deduction deduction)
    cpdef BareStep _what_if_step(self, rule, Chain chain, pattern)
    cdef address(self, place)
    cdef bint is_move(self, before, left) except -1
