"""Holds the shipped modules against a C compiler. Shares no code with the generator.

header_set    what is known of one release
header_sets   which headers make up each SDK release; nvidia_sets and amd_sets have the rest
targets       the compilers: the machine's gcc, and the pinned clang for other platforms
listing       the names that the headers declare
probe         what the compiler says of each name
mocks         libraries that export a release's symbols
interpreters  the Pythons under test, with wine and qemu-user
observe       what a module says of each name; runs in those Pythons
compare       the two side by side, and the differences that differences.txt allows
tally         the assertion, and the count of facts
"""
