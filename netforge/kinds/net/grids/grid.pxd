cimport cython


@cython.final
cdef class Grid:
    cdef readonly str name
    cdef readonly object tiling
    cdef readonly int width, height, columns, rows, count, stride
    cdef readonly bint wraps, has_rows, is_slanted
    cdef readonly int[::1] sides, beside, facing, unwrapped
    cdef int is_staggered, unit_step, cell_step

    @cython.locals(along=int, down=int, other_cell=int, other_side=int, twist=int, laps=int,
                   lag=int, other_lag=int)
    cdef _join(self, int cell, int side, object joint)
