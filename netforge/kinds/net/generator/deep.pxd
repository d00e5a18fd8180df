from netforge.engine.deepening cimport DeepMaker
from netforge.kinds.net.generator.maker cimport NetMaker
from netforge.kinds.net.generator.tree cimport Tree

cdef int WANDER


cdef class DeepNetMaker(DeepMaker):
    cdef NetMaker net
    cdef Tree tree

    cdef int any_place(self) noexcept
    cdef bint change_at(self, int tile) except -1
