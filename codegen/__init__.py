"""The generator: headers -> clang2py's parser -> one model -> merge -> .py, .pyi and a report."""
