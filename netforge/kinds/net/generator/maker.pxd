cimport cython

from netforge.core.encoder cimport Encoder
from netforge.core.splitmix cimport word_t
from netforge.engine.maker cimport Maker
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.identity cimport Identity
from netforge.kinds.net.generator.patch cimport Patch
from netforge.kinds.net.generator.tree cimport Tree
from netforge.kinds.net.solvers.bitboards.solver cimport BitboardSolver

cdef int CLIMB_REACH, MEDIUM, MENDING_MOVES, PATCHED_TILES, WANDER


cdef class NetMaker(Maker):
    cdef Board board
    cdef Tree tree
    cdef BitboardSolver sketcher
    cdef Patch patch
    cdef Identity identity
    cdef int[::1] dealt
    cdef word_t[::1] draws
    cdef bytes heading

    cdef bint draft(self) except -1
    cdef bint is_solvable(self) except -1
    cdef bint finish(self) except -1
    @cython.locals(move=int)
    cdef void _regraft_with_care(self, int tile) noexcept
    cdef void mend(self, int tile, int passes) noexcept
    cdef void choose_centre(self) noexcept
    cdef bint change_near_centre(self) noexcept
    cdef int any_place(self) noexcept
    cdef bint change_at(self, int tile) noexcept
    cdef void undo_change(self) noexcept
    cdef int _place_around(self, int middle, int length) noexcept
    @cython.locals(turnable=int, turn=int, in_place=int, can_move=int)
    cdef bint _deal(self) noexcept
    cdef write_board(self, Encoder out)
    cdef _write_walls(self, Encoder out)
    cdef write_par(self, Encoder out)
    cdef write_solution(self, Encoder out)
