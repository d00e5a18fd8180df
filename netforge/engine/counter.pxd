cimport cython

cdef int GAVE_UP, WORK_BETWEEN_SIGNALS


cdef class Counter:
    cdef readonly int[::1] first, second
    cdef readonly int places
    cdef int[::1] guessed
    cdef int most_telling
    cdef long long work_left, next_signal_check

    cpdef int count(self) except -2
    cdef int search(self, long long plain_work, long long look_ahead_work) except -2
    @cython.locals(is_alive=bint, place=int, depth=int, found=int)
    cdef int _backtrack(self, bint looks_ahead, long long work_limit) except -2
    cdef bint may_go_on(self) except -1
    cdef bint start(self) noexcept
    cdef bint look_ahead(self) except -1
    cdef bint guess(self, int place, int depth) noexcept
    cdef bint guess_otherwise(self, int place, int depth) noexcept
    cdef int first_undecided(self, int place) noexcept
    cdef void keep_solution(self, int number) noexcept
