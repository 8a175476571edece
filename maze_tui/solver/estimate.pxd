cimport cython

@cython.final
cdef class Estimate:
    cdef unsigned int stride
    cdef int top, left, bottom, right
    @cython.locals(row=int, col=int, moves=int)
    cpdef inline int of(self, unsigned int cell) except -1
