// A comgr of version MAJOR.MINOR, which prints the language and the actions that it is given.
#include <stdint.h>
#include <stdio.h>

#ifndef MINOR
#define MINOR 8
#endif

void amd_comgr_get_version(size_t* major, size_t* minor) { *major = MAJOR, *minor = MINOR; }

int amd_comgr_action_info_set_language(uint64_t info, int language) {
  return printf("language %d\n", language) < 0;
}

int amd_comgr_do_action(int action, uint64_t info, uint64_t input, uint64_t output) {
  return printf("action %d\n", action) < 0;
}

#define SUCCEEDS(name) \
  int amd_comgr_##name(void) { return 0; }

SUCCEEDS(action_data_get_data)
SUCCEEDS(action_info_set_isa_name)
SUCCEEDS(action_info_set_logging)
SUCCEEDS(action_info_set_option_list)
SUCCEEDS(create_action_info)
SUCCEEDS(create_data)
SUCCEEDS(create_data_set)
SUCCEEDS(data_set_add)
SUCCEEDS(destroy_action_info)
SUCCEEDS(destroy_data_set)
SUCCEEDS(get_data)
SUCCEEDS(release_data)
SUCCEEDS(set_data)
SUCCEEDS(set_data_name)
