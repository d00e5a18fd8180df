cimport cython

cdef int LONG_NUMBER

cpdef json_excess(bytes text)

@cython.locals(data=cython.p_uchar, count=int, at=Py_ssize_t)
cdef int _openings(bytes text) except -1

@cython.locals(data=cython.p_uchar, start=Py_ssize_t, at=Py_ssize_t)
cdef bint _has_long_number(bytes text) except -1
