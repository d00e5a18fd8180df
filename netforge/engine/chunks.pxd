cimport cython

from netforge.core.encoder cimport Encoder
from netforge.engine.maker cimport Maker
from netforge.core.siphash cimport SipHash
from netforge.core.splitmix cimport ints_t, word_t, words_t


@cython.final
cdef class ChunkMaker:
    cdef readonly list makers
    cdef bint solutions
    cdef list seeds, after_index
    cdef Encoder out
    cdef bytes before_id, before_index

    @cython.locals(maker=Maker, seeds=SipHash, turn=Py_ssize_t, index=word_t,
                   ends=words_t, ids=words_t, attempts=ints_t)
    cpdef make(self, word_t start, int count)
    cdef _write(self, Maker maker, word_t index, bytes after_index)
