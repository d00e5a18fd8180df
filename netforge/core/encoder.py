"""A growing buffer that takes JSON piece by piece, straight from the hot modules' arrays.

Building a dict for orjson would cost more than the board. The bytes are those orjson would write.
"""

from __future__ import annotations

from array import array


def _copy_eight(target: bytearray, at: int, source: bytes, first: int) -> None:
    """Copy eight bytes, in a way that C makes one load and one store."""
    word = 0
    for offset in range(8):
        byte = source[first + offset]
        word |= byte << 8 * offset
    for offset in range(8):
        target[at + offset] = word >> 8 * offset & 255


class Encoder:
    def __init__(self) -> None:
        self.storage = bytearray(4096)
        self.length, self.room = 0, len(self.storage)

    def put(self, text: bytes) -> None:
        count = len(text)
        self._reserve(count)
        target, source, at = self.storage, text, self.length
        if count < 8:
            for offset in range(count):
                target[at + offset] = source[offset]
        else:  # eight bytes at a time, and the last eight may overlap those before
            for step in range((count - 1) >> 3):
                _copy_eight(target, at + 8 * step, source, 8 * step)
            _copy_eight(target, at + count - 8, source, count - 8)
        self.length = at + count

    def put_number(self, number: int) -> None:
        """Write a number that is not negative."""
        self._reserve(20)
        target, at = self.storage, self.length
        if number < 100:  # most are, and these need no branch on their length
            has_tens = number >= 10
            target[at] = 48 + number // 10
            target[at + has_tens] = 48 + number % 10
            self.length = at + has_tens + 1
            return
        digits, rest = 1, number
        while rest >= 10:
            digits += 1
            rest //= 10
        for place in range(digits):
            target[at + digits - 1 - place] = 48 + number % 10
            number //= 10
        self.length = at + digits

    def put_small_numbers(self, numbers: array[int], count: int) -> None:
        """Write the first `count` numbers, each from 0 to 999, as a list."""
        self._reserve(4 * count + 2)
        target, at = self.storage, self.length
        target[at] = 91  # [
        at += 1
        for place in range(count):
            number = numbers[place]
            has_tens = number >= 10
            if number >= 100:
                target[at] = 48 + number // 100
                at += 1
                number %= 100
            tens = number // 10
            target[at] = 48 + tens
            at += has_tens  # a leading zero is overwritten
            target[at] = 48 + number - 10 * tens
            target[at + 1] = 44  # ,
            at += 2
        at -= count != 0
        target[at] = 93  # ]
        self.length = at + 1

    def put_hex(self, word: int) -> None:
        """Write 16 hex digits."""
        self._reserve(16)
        target, at = self.storage, self.length
        digits = b"0123456789abcdef"
        for place in range(16):
            target[at + place] = digits[(word >> (60 - 4 * place)) & 15]
        self.length = at + 16

    def take(self) -> bytes:
        """Return everything written so far, and empty the buffer."""
        text = bytes(memoryview(self.storage)[: self.length])
        self.length = 0
        return text

    def _reserve(self, count: int) -> None:
        if self.length + count > self.room:
            self._grow(self.length + count)

    def _grow(self, more: int) -> None:
        self.storage.extend(bytes(more))
        self.room += more
