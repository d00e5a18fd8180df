cimport cython

from netforge.kinds.net.board cimport Board


@cython.locals(locks=int, crosses=int, turnable=int, in_place=int, can_move=int)
cpdef check_promises(Board board, dict puzzle, int[::1] solution)
