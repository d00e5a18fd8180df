from netforge.kinds.net.generator.maker cimport NetMaker

cdef int MEDIUM, CLIMB_STEPS, SHAKES, TILES_A_MOVE


cdef class IrregularNetMaker(NetMaker):
    cdef bint draft(self) except -1
    cdef bint change_near_centre(self) noexcept
