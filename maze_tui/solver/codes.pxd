cimport cython

cpdef unsigned int pack(int action, unsigned int cell, int way) noexcept
cpdef int action_of(unsigned int step) noexcept
cpdef int way_of(unsigned int step) noexcept
cpdef int cell_of(unsigned int step) noexcept

@cython.locals(action=int)
cpdef int growth_of(unsigned int step) noexcept

cpdef int pointing(int flag, int direction) noexcept
cpdef int direction_of(int mark) noexcept
