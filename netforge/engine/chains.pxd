cimport cython

from netforge.engine.knowledge cimport Deduction, Knowledge, is_contradiction


@cython.final
cdef class Chain:
    cdef readonly object place, assumed
    cdef readonly list attempts
    cdef readonly Deduction ending


@cython.final
cdef class Chains:
    cdef Knowledge known
    cdef object deduce

    @cython.locals(deduction=Deduction)
    cpdef Chain follow(self, place, assumed, attempts, then_everywhere=*)
    cpdef Chain tightened(self, Chain chain)
    cdef Chain _without_one(self, Chain chain)
    @cython.locals(deduction=Deduction)
    cdef list _needed(self, Knowledge trial, list found)
