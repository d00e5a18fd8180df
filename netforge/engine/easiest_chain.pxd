cimport cython

from netforge.engine.chains cimport Chain, Chains
from netforge.engine.knowledge cimport Deduction, Knowledge


cdef class EasiestChainFinder:
    cdef object reasoner
    cdef Knowledge known
    cdef Chains chains
    cdef list record

    cpdef Deduction deduce(self, Knowledge known, tuple attempt)
