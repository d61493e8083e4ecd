// The graphics driver's calls. AMD SMI makes them through a copy of libdrm that it opens itself.
#pragma once

namespace graphics {

bool owns(int file, unsigned long request);

// Returns 0, or an errno.
int call(unsigned long request, void* arguments);

}  // namespace graphics
