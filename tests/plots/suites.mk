# The part of the benchmarks that runs without a GPU.
CSV_TEXT_TEST := $(call host_objects,tests/plots/csv_text_test.c plots/bench/csv_text.c)
$(CSV_TEXT_TEST): INCLUDES = -Iplots/bench
$(call check_program,plots_csv_text,$(CSV_TEXT_TEST))
