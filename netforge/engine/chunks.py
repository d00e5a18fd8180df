"""A chunk of a series is made and encoded in one go, so that no Python runs for each puzzle."""

from __future__ import annotations

from array import array
from typing import Any, NamedTuple

import orjson

from netforge.core.buffers import ints, words
from netforge.core.encoder import Encoder
from netforge.core.siphash import SipHash
from netforge.core.versions import PACK_VERSION
from netforge.engine.maker import Maker

try:  # hashlib gives this very function, but first loads OpenSSL, which slows every start
    from _blake2 import blake2b
except ImportError:
    from hashlib import blake2b


class Chunk(NamedTuple):
    """A chunk's arrays have an entry for each index from `start` on."""

    start: int
    text: bytes  # JSONL
    ends: array[int]  # where each line ends; an index that used up its attempts adds no text
    ids: array[int]
    attempts: array[int]


def series_key(generator: int, kind: str, options: dict[str, Any], seed: str, salt: str) -> bytes:
    fields = orjson.dumps([generator, kind, options, seed, salt], option=orjson.OPT_SORT_KEYS)
    return blake2b(fields, digest_size=16, person=b"netforge series").digest()


class ChunkMaker:
    """Index i comes from `makers[i % len(makers)]`, and `options` take turns in the same way.

    `salt` is empty for a public series.
    """

    def __init__(
        self,
        makers: list[Maker],
        generator: int,
        kind: str,
        options: list[dict[str, Any]],
        seed: str,
        salt: str,
        solutions: bool,
        version: int = PACK_VERSION,
    ) -> None:
        self.makers = makers
        self.solutions = solutions
        self.seeds = [SipHash(series_key(generator, kind, one, seed, salt)) for one in options]
        self.out = Encoder()
        self.before_id = b'{"version":%d,"kind":%b,"id":"' % (version, orjson.dumps(kind))
        origin = b'","origin":{"generator":%d,"seed":%b,"index":'
        self.before_index = origin % (generator, orjson.dumps(seed))
        self.after_index = [
            b"," + orjson.dumps({"salted": bool(salt), "options": one})[1:] for one in options
        ]

    def make(self, start: int, count: int) -> Chunk:
        self.out.length = 0
        arrays = words(count), words(count), ints(count)
        ends, ids, attempts = arrays
        for offset in range(count):
            index = start + offset
            turn = index % len(self.makers)
            maker, seeds = self.makers[turn], self.seeds[turn]
            maker.random.state = seeds.of_number(index)
            if maker.make():
                self._write(maker, index, self.after_index[turn])
                ids[offset] = maker.id
            ends[offset] = self.out.length
            attempts[offset] = maker.attempts
        return Chunk(start, self.out.take(), *arrays)

    def _write(self, maker: Maker, index: int, after_index: bytes) -> None:
        out = self.out
        out.put(self.before_id)
        out.put_hex(maker.id)
        out.put(self.before_index)
        out.put_number(index)
        out.put(after_index)
        maker.write_board(out)
        out.put(b',"difficulty":')
        maker.grade.write(out)
        out.put(b',"par":{')
        maker.write_par(out)
        if self.solutions:
            out.put(b'},"solution":')
            maker.write_solution(out)
            out.put(b"}\n")
        else:
            out.put(b"}}\n")
