#define AMD_COMGR_EXPORT
#include <amd_comgr/amd_comgr.h>

#include "received.h"

amd_comgr_status_t amd_comgr_iterate_map_metadata(
    amd_comgr_metadata_node_t map,
    amd_comgr_status_t (*callback)(amd_comgr_metadata_node_t, amd_comgr_metadata_node_t, void*),
    void* data) {
  RECEIVE(map.handle);
  amd_comgr_metadata_node_t key = {map.handle + 1}, value = {map.handle + 2};
  return callback(key, value, data);
}
