"""SipHash-2-4 (Aumasson and Bernstein): it seeds each index of a series, and makes the ids.

hashlib costs more per call than a small board does to grow.
"""

ID_KEY = b"netforge id v1.."


class SipHash:
    def __init__(self, key: bytes) -> None:
        if len(key) != 16:
            raise ValueError("a SipHash key has 16 bytes")
        low, high = int.from_bytes(key[:8], "little"), int.from_bytes(key[8:], "little")
        self.start0 = low ^ 0x736F6D6570736575
        self.start1 = high ^ 0x646F72616E646F6D
        self.start2 = low ^ 0x6C7967656E657261
        self.start3 = high ^ 0x7465646279746573

    def of_bytes(self, message: bytes | bytearray, length: int) -> int:
        """Hash the first `length` bytes of a message."""
        self._begin()
        whole = length & ~7
        for block in range(length >> 3):
            word = 0
            for offset in range(8):
                byte = message[8 * block + offset]
                word |= byte << (8 * offset)
            self._absorb(word)
        word = length & 0xFF
        word <<= 56
        for offset in range(length - whole):
            byte = message[whole + offset]
            word |= byte << (8 * offset)
        return self._finish(word)

    def of_number(self, number: int) -> int:
        """Hash a number's eight bytes, least first."""
        self._begin()
        self._absorb(number)
        length = 8
        return self._finish(length << 56)

    def _begin(self) -> None:
        self.v0, self.v1, self.v2, self.v3 = self.start0, self.start1, self.start2, self.start3

    def _absorb(self, word: int) -> None:
        self.v3 ^= word
        self._mix(2)
        self.v0 ^= word

    def _finish(self, last_word: int) -> int:
        self._absorb(last_word)
        self.v2 ^= 0xFF
        self._mix(4)
        return self.v0 ^ self.v1 ^ self.v2 ^ self.v3

    def _mix(self, rounds: int) -> None:
        mask = 0xFFFFFFFFFFFFFFFF
        v0, v1, v2, v3 = self.v0, self.v1, self.v2, self.v3
        for _ in range(rounds):
            v0 = (v0 + v1) & mask
            v1 = ((v1 << 13 | v1 >> 51) & mask) ^ v0
            v0 = (v0 << 32 | v0 >> 32) & mask
            v2 = (v2 + v3) & mask
            v3 = ((v3 << 16 | v3 >> 48) & mask) ^ v2
            v0 = (v0 + v3) & mask
            v3 = ((v3 << 21 | v3 >> 43) & mask) ^ v0
            v2 = (v2 + v1) & mask
            v1 = ((v1 << 17 | v1 >> 47) & mask) ^ v2
            v2 = (v2 << 32 | v2 >> 32) & mask
        self.v0, self.v1, self.v2, self.v3 = v0, v1, v2, v3
