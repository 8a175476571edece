cdef int FLOOR, DONE, WAITING, PATH, PATH_END, DIRECTION_MASK

cpdef int pointing(int flag, int direction) noexcept
cpdef int direction_of(int mark) noexcept
