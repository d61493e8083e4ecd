"""Times gpuctypes beside C and its peers. docs/performance.md has the method and the results."""
