cimport cython

from netforge.engine.bare_step cimport BareStep
from netforge.engine.chains cimport Chain
from netforge.engine.explainer cimport Explainer
from netforge.engine.knowledge cimport Deduction, Knowledge
from netforge.kinds.net.solvers.cables cimport Cables, cable_at


cdef class _NetExplainer(Explainer):
    cdef object board, solver, techniques
    cdef Cables cables
    cdef list tiles

    cdef address(self, place)
    cdef bint is_move(self, before, left) except -1
    cpdef Deduction deduce(self, Knowledge known, tuple attempt)
    @cython.locals(end=tuple, far=tuple)
    cdef Deduction _network(self, Knowledge known, str rule, tile, suspects, clashing)
    @cython.locals(beside=dict, end=tuple, facts=list)
    cdef Deduction _deduction(self, Knowledge known, str rule, tile, by_sides, by_rule)
    cdef tuple _side_ground(self, Knowledge known, tile, side, bint has_cable)
    cdef int _obscurity(self, Knowledge known, tuple end, bint has_cable) except -3


cdef Deduction _naming(Deduction deduction, dict args, list members)
