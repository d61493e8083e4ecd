"""The public classes. They check what the user passes, and hand the rest to the layers below."""
