cimport cython

@cython.locals(stack=Stack, cell=size_t, ways=cython.uint, neighbour=size_t)
cpdef stack_search(Board board, Log log)

@cython.locals(stack=Stack, cell=size_t, way=cython.uint, repeats_left=int, neighbour=size_t)
cpdef backtracking(Board board, Log log)

@cython.locals(queue=Queue, cell=size_t, ways=cython.uint, way=cython.uint, neighbour=size_t)
cpdef breadth_first(Board board, Log log)

@cython.locals(stack=Stack, cell=size_t, ways=cython.uint, way=cython.uint, neighbour=size_t)
cpdef depth_first(Board board, Log log)

@cython.final
cdef class Estimate:
    cdef unsigned int stride
    cdef int top, left, bottom, right
    @cython.locals(row=int, col=int, down=int, across=int)
    cpdef inline int of(self, unsigned int cell) except -1

cdef class Priority:
    cpdef Py_ssize_t of(self, size_t cell, Py_ssize_t g, Estimate h) except? -1

cdef class Greedy(Priority):
    cpdef Py_ssize_t of(self, size_t cell, Py_ssize_t g, Estimate h) except? -1

cdef class Dijkstra(Priority):
    cpdef Py_ssize_t of(self, size_t cell, Py_ssize_t g, Estimate h) except? -1

cdef class AStar(Priority):
    cpdef Py_ssize_t of(self, size_t cell, Py_ssize_t g, Estimate h) except? -1

@cython.locals(g="int[::1]", h=Estimate, frontier=PriorityQueue, cell=size_t, ways=cython.uint,
               way=cython.uint, neighbour=size_t, so_far=int, cost=int, is_new=bint,
               is_just_g=bint)
cpdef best_first(Priority priority, Board board, Log log)

@cython.locals(cell=size_t, ways=cython.uint)
cpdef down_or_right(Board board, Log log)

@cython.locals(cell=size_t, heading=int, is_new=bint, seen=PoseSet)
cpdef follow_wall(Board board, Log log)

@cython.locals(neighbour=size_t, is_new=bint)
cdef int walk_on(Board board, Log log, size_t cell, int way) except -1

@cython.locals(queue=Queue, walls=Queue, cell=size_t, way=cython.uint, neighbour=size_t)
cpdef through_fewest_walls(Board board, Log log)
