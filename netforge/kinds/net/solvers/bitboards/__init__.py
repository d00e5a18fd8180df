"""The generator's solver for the square grid, which applies a rule to 64 tiles at once.

A board is cut into blocks, and a plane is one word of a block, with a bit for each tile. This is a
9×9 board, whose blocks have a `stride` of 9. Each tile shows the place of its bit:

               rim[0]: north
          0  1  2  3  4  5  6  7  8
          9 10 11 12 13 14 15 16 17
 rim[3]: 18 19 20 21 22 23 24 25 26  rim[1]:     block 0, with 64 // 9 = 7 rows
  west   27 28 29 30 31 32 33 34 35   east
         36 37 38 39 40 41 42 43 44
         45 46 47 48 49 50 51 52 53
         54 55 56 57 58 59 60 61 62              bit 63 is unused
               rim[2]: south
          0  1  2  3  4  5  6  7  8              block 1, cut short at 2 rows
          9 10 11 12 13 14 15 16 17

Shifting a plane by 1 moves it a column, and by `stride` a row. What leaves a rim is rotated onto
the facing rim of the next block. A tile is one bit of each of these planes:

    the tile as solved   ends[0..3]   turns[1..3]          undecided[0..3]
            │             N E S W     90° 180° 270°           N E S W
            └──           1 1 0 0      1    0    0            1 0 1 0

That corner may still be a quarter turn on, which keeps its east end and moves the north one south.

neighbours.py and logic.py state the rules readably, and tests/net/test_bitboards.py holds these to
them. docs/performance.md says what they gain.
"""
