# Renews what the handouts show of the product. Both results are committed, since a git host runs no make.

TRANSCRIPT_NEEDS := graders $(cpu_LIBRARY) $(call objects,cpu,$(LAB_NAMES:%=labs/%/main.c))
TEST_NEEDS += $(TRANSCRIPT_NEEDS) $(BUILD)/tests/handout-examples

.PHONY: handout-transcripts handout-figures

## handout-transcripts [ONLY=word] | Rewrite the handouts' transcripts, after a message has changed
handout-transcripts: $(TRANSCRIPT_NEEDS)
	@tests/handouts/transcribe handouts $(foreach handout,$(wildcard handouts/[0-9]*.md), \
	    $(if $(findstring $(or $(ONLY),.md),$(handout)),$(handout)))

## handout-figures | Redraw handouts/figures/ from tests/handouts/figures/
handout-figures: $(BUILD)/tests/handout-examples | need-gnuplot
	@tests/handouts/figures/draw handouts/figures

$(BUILD)/tests/handout-examples: tests/handouts/figures/examples.cu $(cpu_LIBRARY) $(cpu_COMPILER)
	@mkdir -p $(@D)
	@scripts/compile cpu link -Icommon/include $< $(cpu_LIBRARY) -o $@
