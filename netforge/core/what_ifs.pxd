cimport cython

from netforge.core.chains cimport Chain, Chains
from netforge.core.knowledge cimport Deduction, Knowledge


cdef class WhatIfFinder:
    cdef object reasoner
    cdef Knowledge known
    cdef Chains chains
    cdef list record

    cpdef Deduction deduce(self, Knowledge known, tuple attempt)
