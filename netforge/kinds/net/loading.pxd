cimport cython

from netforge.kinds.net.board cimport Board


@cython.locals(board=Board)
cpdef Board load(dict puzzle, bint is_shared=*)

@cython.locals(masks=list, mask=long, empty_cells=int)
cpdef int read_masks(dict puzzle, str key, Board board, int[::1] target) except -1

cdef _add_walls(Board board, object walls)

cdef int _number(object value, str name, int least, int most) except -1
