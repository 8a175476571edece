cimport cython

cdef int WALL, JOIN, LEAVE, RELEASE, IMPROVE, FLOOR, DONE, WAITING, PATH

cpdef int action_of(long long step) noexcept
cpdef int way_of(long long step) noexcept
cpdef int cell_of(long long step) noexcept
cpdef int cost_of(long long step) noexcept

@cython.locals(growth=int, at=Py_ssize_t, step=cython.longlong, action=int)
cpdef move(unsigned char[::1] marks, long long[::1] steps, Py_ssize_t start, Py_ssize_t stop)

@cython.locals(at=Py_ssize_t, offset=int)
cpdef mark_path(unsigned char[::1] marks, int[::1] path)

cpdef queue_front(long long[::1] steps, Py_ssize_t position, int waiting, int most)

@cython.locals(front=dict, f=int, at=Py_ssize_t, step=cython.longlong)
cpdef frontier_front(unsigned char[::1] marks, long long[::1] steps, Py_ssize_t position,
                     int lowest, int most)

@cython.locals(at=Py_ssize_t, action=int)
cpdef next_backtrack(long long[::1] steps, Py_ssize_t position)

@cython.locals(squares="const unsigned char[::1]", offsets="int[4]", start=int, at=Py_ssize_t,
               cell=int, ways_on=int, way=int)
cpdef next_junction(maze, long long[::1] steps, Py_ssize_t position, int arrival)
