"""A growing buffer that takes JSON piece by piece, straight from the hot modules' arrays.

Building a dict for orjson would cost more than the board. The bytes are those orjson would write.
"""

from __future__ import annotations

from array import array


class Encoder:
    def __init__(self) -> None:
        self.storage = bytearray(4096)
        self.target = self.storage  # which C holds as a pointer
        self.length, self.room = 0, len(self.storage)

    def put(self, text: bytes) -> None:
        count = len(text)
        if self.length + count > self.room:
            self._grow(count)
        target, source, at = self.target, text, self.length
        for offset in range(count):
            target[at + offset] = source[offset]
        self.length = at + count

    def put_number(self, number: int) -> None:
        """Write a number that is not negative."""
        if self.length + 20 > self.room:
            self._grow(20)
        target, at = self.target, self.length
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
        if self.length + 4 * count + 2 > self.room:
            self._grow(4 * count + 2)
        target, at = self.target, self.length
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
        if self.length + 16 > self.room:
            self._grow(16)
        target, at = self.target, self.length
        digits = b"0123456789abcdef"
        for place in range(16):
            target[at + place] = digits[(word >> (60 - 4 * place)) & 15]
        self.length = at + 16

    def take(self) -> bytes:
        """Return everything written so far, and empty the buffer."""
        text = bytes(memoryview(self.storage)[: self.length])
        self.length = 0
        return text

    def _grow(self, count: int) -> None:
        more = self.length + count
        self.storage.extend(bytes(more))
        self.target = self.storage
        self.room += more
