cimport cython

cdef int EXIT, WALL, RELEASED, REACHED, MAX_REPEATS, JOIN, LEAVE, RELEASE, IMPROVE

@cython.locals(state="unsigned char[::1]", offsets="int[4]", stack="int[::1]", depth=int,
               pushes=int, pops=int, repeats=int, way=int, came=int, cell=int, neighbour=int,
               square=int)
cpdef depth_first(maze, order, long long[::1] steps, bint release=*)

@cython.locals(state="unsigned char[::1]", first=int, second=int, cell=int, way=int, moves=int,
               on_exit=bint)
cpdef walk(maze, order, long long[::1] steps)

@cython.locals(state="unsigned char[::1]", offsets="Py_ssize_t[4]", queue="int[::1]",
               head=Py_ssize_t, tail=Py_ssize_t, distance=int, wave_end=Py_ssize_t, way=int,
               cell=Py_ssize_t, neighbour=Py_ssize_t, square=int, new_ways=int,
               lowest_bit="int[16]")
cpdef breadth_first(maze, order, long long[::1] steps)

@cython.locals(state="unsigned char[::1]", squares="const unsigned char[::1]", offsets="int[4]",
               row_moves="int[4]", col_moves="int[4]", stacks="int[::1]", heights="int[3]",
               waits_on="unsigned char[::1]", stride=int, top=int, left=int, bottom=int, right=int,
               row=int, col=int, f=int, g=int, h=int, new_f=int, lowest=int, stack=int,
               visited=int, way=int, cell=int, neighbour=int, is_new=bint)
cpdef a_star(maze, order, long long[::1] steps)

@cython.locals(down=int, across=int)
cpdef int estimate(int row, int col, int top, int left, int bottom, int right) noexcept

@cython.locals(state="unsigned char[::1]", offsets="int[4]", queue="int[::1]", walls="int[::1]",
               head=int, tail=int, wall_count=int, at=int, way=int, cell=int, neighbour=int,
               square=int)
cpdef through_fewest_walls(maze)

@cython.locals(offsets="int[::1]", cells="int[::1]", start=int, first=Py_ssize_t)
cdef trace(maze, order, unsigned char[::1] state, int cell)

@cython.locals(count=Py_ssize_t)
cdef void record(long long[::1] steps, int action, long long cell, int way,
                 long long cost) except *
