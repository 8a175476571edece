cimport cython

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
    cdef object room, room_for_tops
    cdef unsigned int[::1] items, tops
    cdef size_t unused, free, size
    cdef Py_ssize_t lowest
    cpdef inline bint is_empty(self) noexcept
    @cython.locals(node=size_t)
    cpdef inline int add(self, size_t cell, Py_ssize_t priority) except -1
    @cython.locals(node=size_t, cell=size_t)
    cpdef inline Py_ssize_t take(self) except -1
    @cython.locals(node=size_t)
    cdef inline Py_ssize_t new_node(self) except -1
    cdef int grow(self) except -1
    cdef int make_room_for(self, Py_ssize_t priority) except -1

@cython.final
cdef class PoseSet:
    cdef unsigned char[::1] headings
    cpdef inline int add(self, size_t cell, int heading) except -1
    cpdef inline bint holds(self, size_t cell, int heading) except -1
