cimport cython

@cython.locals(state="unsigned char[::1]", offsets="int[4]", cells="int[::1]", pending="int[::1]",
               stride=int, depth=Py_ssize_t, cell=int, way=int, neighbour=int,
               past_the_way_taken=bint)
cpdef next_path(maze, order, path)

@cython.locals(offsets="int[4]", count=int, way=int, neighbour=int)
cdef void flood(unsigned char[::1] state, int[::1] pending, int stride, int cell) except *

@cython.locals(squares="unsigned char[::1]", at=Py_ssize_t)
cdef finish(maze, order, int[::1] cells, Py_ssize_t depth, int branch)
