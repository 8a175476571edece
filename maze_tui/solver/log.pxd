cimport cython

cdef int STEPS_A_BREATH

@cython.final
cdef class Log:
    cdef Board board
    cdef readonly Py_ssize_t joins, leaves, others
    cdef bint is_recording
    cdef unsigned int[::1] steps
    cpdef inline int joined(self, size_t cell) except -1
    cpdef inline int left(self, size_t cell) except -1
    cpdef inline int added(self, size_t cell, bint is_new) except -1
    cpdef int revisited(self, size_t cell, int way) except -1
    cpdef int turned(self, size_t cell, int heading) except -1
    cdef int note(self, int action, size_t cell, int way) except -1
    cpdef inline Py_ssize_t length(self) noexcept
    cdef int record(self, int action, size_t cell, int way) except -1
