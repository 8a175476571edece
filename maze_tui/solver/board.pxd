cimport cython

cpdef unsigned int first(unsigned int ways) noexcept
cpdef int rest(unsigned int ways) noexcept

@cython.final
cdef class Board:
    cdef readonly object maze, scratch
    cdef readonly size_t entrance, size
    cdef size_t first_exit, last_exit
    cdef const unsigned char[::1] original
    cdef unsigned char[::1] squares
    cdef Py_ssize_t[4] offsets
    cpdef inline size_t neighbour(self, size_t cell, unsigned int way) noexcept
    cpdef inline bint is_open(self, size_t cell) except -1
    cpdef inline bint is_exit(self, size_t cell) except -1
    cpdef inline bint is_wall(self, size_t cell) except -1
    cpdef inline bint is_inside(self, size_t cell) except -1
    cpdef inline bint was_reached(self, size_t cell) except -1
    cpdef inline int open_ways(self, size_t cell) except -1
    cpdef inline int mark(self, size_t cell, unsigned int way) except -1
    cpdef inline int reach(self, size_t cell, unsigned int way) except -1
    cpdef inline int cost_into(self, size_t cell) except -1
    cpdef inline int close(self, size_t cell) except -1
    cpdef inline int unmark(self, size_t cell) except -1
    cpdef inline unsigned int way_into(self, size_t cell) except -1
    cpdef inline int came_from(self, size_t cell) except -1
    @cython.locals(stack=Stack, cells="int[::1]", at=Py_ssize_t)
    cpdef path_to(self, size_t cell)

@cython.final
cdef class Log:
    cdef Board board
    cdef readonly Py_ssize_t joins, leaves, others
    cdef bint is_recording
    cdef unsigned int[::1] steps
    cpdef inline int joined(self, size_t cell) except -1
    cpdef inline int left(self, size_t cell) except -1
    cpdef inline int added(self, size_t cell, bint is_new) except -1
    cpdef int note(self, int action, size_t cell, int way) except -1
    cpdef inline Py_ssize_t length(self) noexcept
    cdef int keep(self, int action, size_t cell, int way) except -1
