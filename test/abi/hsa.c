#include <amd_hsa_queue.h>
#include <amd_hsa_signal.h>
#include <hsa_ext_amd.h>
#include <hsa_ext_finalize.h>

#include "received.h"

hsa_status_t hsa_iterate_agents(hsa_status_t (*callback)(hsa_agent_t, void*), void* data) {
  hsa_status_t status = HSA_STATUS_SUCCESS;
  for (uint64_t n = 1; n < 10 && !status; n++) status = callback((hsa_agent_t){n << 60 | n}, data);
  return status;
}

// As in the real runtime, a signal's handle is the address of an amd_signal_t.
hsa_signal_value_t hsa_signal_exchange_relaxed(hsa_signal_t handle, hsa_signal_value_t value) {
  amd_signal_t* signal = (amd_signal_t*)handle.handle;
  RECEIVE(handle.handle % _Alignof(amd_signal_t), signal->kind);
  hsa_signal_value_t before = signal->value;
  signal->value = value;
  return before;
}

hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t signal, hsa_signal_condition_t condition,
                                          hsa_signal_value_t value, hsa_amd_signal_handler handler,
                                          void* data) {
  RECEIVE(signal.handle, condition, handler(value, data), handler(0, data));
  return HSA_STATUS_SUCCESS;
}

uint64_t hsa_queue_add_write_index_relaxed(const hsa_queue_t* queue, uint64_t value) {
  const amd_queue_t* whole = (const amd_queue_t*)queue;
  RECEIVE(ADDRESS(queue) % _Alignof(amd_queue_t), whole->compute_tmpring_size);
  return whole->write_dispatch_id + value;
}

hsa_status_t hsa_amd_ais_file_read(hsa_amd_ais_file_handle_t file, void* pointer, uint64_t size,
                                   int64_t offset, uint64_t* copied, int32_t* status) {
  RECEIVE(ADDRESS(file.handle), ADDRESS(pointer), size, offset);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_ext_program_finalize(hsa_ext_program_t program, hsa_isa_t isa, int32_t convention,
                                      hsa_ext_control_directives_t directives, const char* options,
                                      hsa_code_object_type_t type, hsa_code_object_t* code) {
  RECEIVE(program.handle, isa.handle, convention, directives.required_grid_size[2],
          directives.required_workgroup_size.z, directives.reserved2[74], options[0]);
  return HSA_STATUS_SUCCESS;
}
