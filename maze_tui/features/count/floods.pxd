cimport cython

@cython.locals(state="unsigned char[::1]", offsets="int[4]", number="int[::1]", low="int[::1]",
               kept="int[::1]", start=int, cell=int, way=int, count=int, clock=int, neighbour=int,
               square=int, depth=int, child=int, at=int)
cpdef useful_cells(maze)

@cython.locals(cells="int[::1]", squares="unsigned char[::1]", ends="unsigned char[::1]",
               offsets="int[4]", graph=dict, corridors=dict, start=int, goal=int, at=Py_ssize_t,
               cell=int, doors=int, way=int, first_way=int, behind=int, ahead=int)
cpdef junction_graph(maze, Py_ssize_t most)

@cython.locals(unseen="unsigned char[::1]", squares="unsigned char[::1]", offsets="int[4]",
               queue="int[::1]", cells="int[::1]", head=Py_ssize_t, tail=Py_ssize_t,
               most=Py_ssize_t, at=Py_ssize_t, cell=int, way=int)
cpdef around(maze, path, Py_ssize_t extra)

@cython.locals(state="unsigned char[::1]", offsets="int[4]", cells="int[::1]", pending="int[::1]",
               stride=int, depth=Py_ssize_t, cell=int, way=int, neighbour=int,
               past_the_way_taken=bint)
cpdef next_path(maze, order, path)

@cython.locals(offsets="int[4]", count=int, way=int, neighbour=int)
cdef void flood(unsigned char[::1] state, int[::1] pending, int stride, int cell) except *

@cython.locals(squares="unsigned char[::1]", at=Py_ssize_t)
cdef finish(maze, order, int[::1] cells, Py_ssize_t depth, int branch)
