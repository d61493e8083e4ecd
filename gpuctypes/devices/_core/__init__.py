"""Who owns what, and when it is released. docs/ownership.md explains the whole scheme.

One rule holds throughout: a driver's handle has one owner, a `Handle`, and whatever uses it holds
a Python reference to that owner. `close()` only gives up the user's reference. When the last one
goes, the handle is dropped, and `DeviceState` releases it once the device is done with it.

    device_state   Handle, and the one path by which every handle is released
    resource       the base of the public objects, and `close()`
    memory         allocation, the pool, and `record_stream`
    streams        a stream's state, and the objects that its queued work keeps alive
    queueing       how work gets onto a stream, or into a graph
    loans          what other libraries hold of ours
"""
