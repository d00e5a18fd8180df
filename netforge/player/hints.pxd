cimport cython

from netforge.engine.bare_step cimport BareStep


@cython.final
cdef class StepPacker:
    cdef dict _numbers
    cdef list _phrases

    cpdef list pack(self, list steps)
    cdef list _packed(self, BareStep step)
    cdef _phrase(self, BareStep step)
