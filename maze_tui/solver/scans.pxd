cimport cython

@cython.final
cdef class Marker:
    cdef int entrance, done_mark, mud_cost
    cdef readonly int waiting, visited
    cdef readonly object room_for_marks, room_for_g
    cdef bytearray overwritten
    cdef const unsigned char[::1] squares
    cdef int[::1] offsets, g
    cdef unsigned char[::1] marks
    @cython.locals(at=Py_ssize_t, action=int, cell=int)
    cpdef play(self, unsigned int[::1] steps)
    @cython.locals(at=Py_ssize_t, action=int, cell=int)
    cpdef take_back(self, unsigned int[::1] steps)
    @cython.locals(cost=int)
    cdef inline int let_wait(self, int cell, int way) except -1

@cython.locals(numbers="int[::1]", count=int, at=Py_ssize_t, cell=int)
cpdef visit_numbers(unsigned int[::1] steps, squares)

@cython.locals(at=Py_ssize_t)
cpdef next_backtrack(unsigned int[::1] steps, Py_ssize_t position)

@cython.locals(squares="const unsigned char[::1]", offsets="int[4]", entrance=int, at=Py_ssize_t,
               cell=int, ways_on=int, way=int)
cpdef next_junction(maze, unsigned int[::1] steps, Py_ssize_t position, int arrival)

@cython.locals(found=list, at=Py_ssize_t)
cpdef latest_waiting(unsigned int[::1] steps, unsigned char[::1] marks, int skip, int most)

@cython.locals(at=Py_ssize_t, step=cython.uint, is_current=bint)
cpdef keep_waiting(unsigned int[::1] steps, unsigned char[::1] marks, list kept)

@cython.locals(squares="const unsigned char[::1]", cells="int[::1]", cost=Py_ssize_t, at=Py_ssize_t)
cpdef cost_of(maze, path)

cdef int direction_between(int cell, int following, int stride) noexcept

@cython.locals(directions="unsigned char[::1]", at=Py_ssize_t)
cpdef directions_along(int[::1] path, int stride)

@cython.locals(at=Py_ssize_t, following=int, direction=int)
cpdef mark_path(unsigned char[::1] marks, int[::1] path, int stride)

@cython.locals(at=Py_ssize_t)
cpdef mark_cells(unsigned char[::1] marks, int[::1] cells, int mark)
