# A test for each lab, which grades its solution and its right/ and wrong/ answers.
TEST_NEEDS += graders
TEST_PROGRAMS += $(addprefix $(BUILD)/tests/labs/,$(LAB_NAMES))
$(BUILD)/tests/labs/%:
	@mkdir -p $(@D)
	@ln -sfr tests/labs/check-answers $@
