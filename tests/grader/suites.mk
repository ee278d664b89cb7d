$(call check_program,grader/text,$(call host_objects,tests/grader/text_test.c tests/grader/text.c \
    common/src/test_data.c))
