# Packs the course without any answer.

$(eval $(call users_text,LABS))

.PHONY: student-kit
## student-kit [LABS=0-3] | Write build/student-kit.tar.gz, the course without any answer
student-kit:
	@kit/pack $(BUILD)/student-kit.tar.gz $(LAB_NAMES)
