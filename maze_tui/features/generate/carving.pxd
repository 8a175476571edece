cimport cython

@cython.locals(offsets="int[4]", choices="int[4]", stack="int[::1]", total=int, depth=int,
               carved=int, room=int, count=int, way=int, offset=int)
cpdef backtracker(grid, unsigned char[::1] squares, random, progress)

@cython.locals(offsets="int[4]", choices="int[4]", fringe="int[::1]", total=int, size=int,
               carved=int, at=int, room=int, count=int, way=int, neighbour=int)
cpdef prim(grid, unsigned char[::1] squares, random, progress)

@cython.locals(offsets="int[4]", total=int, rows=int, cols=int, stride=int, root=int, barred=int,
               carved=int, walked=cython.longlong, row=int, col=int, room=int, start=int, way=int,
               offset=int)
cpdef wilson(grid, unsigned char[::1] squares, random, progress)

@cython.locals(rows=int, cols=int, stride=int, row=int, col=int)
cpdef blank(grid, unsigned char[::1] squares, random, progress)

@cython.locals(rows=int, cols=int, stride=int, shut=int, wanted=int, row=int, col=int, door=int)
cpdef add_loops(grid, unsigned char[::1] squares, random, double share)

@cython.locals(rows=int, cols=int, stride=int, wanted=int, middle_row=int, middle_col=int,
               radius=int, reach=int, row=int, col=int, square=int)
cpdef lay_mud(grid, unsigned char[::1] squares, random, double share)

@cython.locals(fraction=double)
cdef int pick(random, int count) except -1
