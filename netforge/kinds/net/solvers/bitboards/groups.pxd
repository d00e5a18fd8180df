cimport cython

from netforge.core.splitmix cimport word_t
from netforge.kinds.net.board cimport Board
from netforge.kinds.net.solvers.bitboards.block cimport Block
from netforge.kinds.net.tiles cimport index_t


@cython.locals(mask=word_t, de_bruijn=word_t)
cdef index_t _slot_of(word_t bit) noexcept


@cython.final
cdef class BlockGroups:
    cdef Board board
    cdef int[::1] homeward, parents, up, group, members, joined
    cdef index_t[64] offsets, places
    cdef index_t joined_count
    cdef bint is_stale

    @cython.locals(bit=word_t)
    cdef void _list_offsets(self, int stride) noexcept
    cdef index_t lowest(self, word_t bits) noexcept
    cdef index_t list_tiles(self, Block block, word_t plane, int[::1] tiles, index_t count) noexcept
    @cython.locals(block=Block, slot=index_t, tile=index_t, top=index_t)
    cdef find(self, list blocks)
    @cython.locals(suspects=word_t, bit=word_t, tile=index_t, around=cython.int[4])
    cdef void compare(self, Block block) noexcept
    @cython.locals(linked=word_t)
    cdef inline word_t _joined_in(self, Block block) noexcept
    @cython.locals(plane=word_t, bit=word_t, count=index_t, tile=index_t, is_top=int)
    cdef inline void _cut_at_tops(self, Block block) noexcept
    @cython.locals(top=index_t, above=index_t)
    cdef inline index_t _top_of(self, index_t tile) noexcept
    @cython.locals(plane=word_t, crowded=word_t, bit=word_t, tile=index_t, top=index_t)
    cdef inline index_t _mark_crowded(self, Block block, index_t slot) noexcept
