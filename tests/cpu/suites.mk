# The CPU back end's tests.
TEST_NEEDS += $(cpu_COMPILER)
