"""Other libraries' arrays as our arguments, and our buffers as their arrays."""
