"""Small C libraries, compiled against the vendors' headers, and real calls into them."""
