cimport cython

cdef int BREATH

@cython.final
cdef class Stack:
    cdef object room
    cdef unsigned int[::1] items
    cdef readonly size_t size
    cpdef inline bint is_empty(self) noexcept
    cpdef inline int push(self, size_t cell) except -1
    cpdef inline Py_ssize_t top(self) except -1
    cpdef inline Py_ssize_t pop(self) except -1
    cdef int grow(self) except -1

@cython.final
cdef class Queue:
    cdef object room
    cdef unsigned int[::1] items
    cdef size_t wrap, added, taken
    cpdef inline bint is_empty(self) noexcept
    cpdef inline int add(self, size_t cell) except -1
    cpdef inline Py_ssize_t take(self) except -1
    cdef int grow(self) except -1

@cython.final
cdef class PriorityQueue:
    cdef object room
    cdef unsigned int[::1] items
    cdef size_t[4] heights
    cdef readonly unsigned int lowest, size
    cpdef inline bint is_empty(self) noexcept
    @cython.locals(stack=size_t, at=size_t)
    cpdef inline int add(self, size_t cell, unsigned int priority) except -1
    @cython.locals(stack=size_t, cell=size_t)
    cpdef inline Py_ssize_t take(self) except -1
    cdef int grow(self) except -1

@cython.final
cdef class PoseSet:
    cdef unsigned char[::1] headings
    cpdef inline int add(self, size_t cell, int heading) except -1
    cpdef inline bint holds(self, size_t cell, int heading) except -1
