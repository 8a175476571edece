cimport cython

cdef int JOIN, LEAVE, IMPROVE, REVISIT, TURN
cdef int ACTION_MASK, WAY_MASK, STEP_WAY_SHIFT, STEP_CELL_SHIFT

cpdef unsigned int pack(int action, unsigned int cell, int way) noexcept
cpdef int action_of(unsigned int step) noexcept
cpdef int way_of(unsigned int step) noexcept
cpdef int cell_of(unsigned int step) noexcept

@cython.locals(action=int)
cpdef int growth_of(unsigned int step) noexcept

cdef int FLOOR, DONE, WAITING, PATH, PATH_END, DIRECTION_MASK

cpdef int pointing(int flag, int direction) noexcept
cpdef int direction_of(int mark) noexcept
