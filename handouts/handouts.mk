# Turns the handouts into pages for a course site. Each holds its pictures, so it can be uploaded alone.

HANDOUT_PAGES := $(patsubst handouts/%.md,$(BUILD)/handouts/%.html,$(wildcard handouts/*.md))

.PHONY: handouts ask-for-pandoc

## handouts | Write the handouts as HTML into build/handouts/; needs pandoc
handouts: $(HANDOUT_PAGES)
	@echo "The pages are in $(BUILD)/handouts/."

# Not need-pandoc, whose advice is a plain `make setup`.
ask-for-pandoc:
	@scripts/need pandoc 2>/dev/null || { echo "Missing, and needed for the handouts as HTML: pandoc." \
	    "Run \`make setup WITH=pandoc\`, or: sudo apt install pandoc" >&2; exit 1; }

$(BUILD)/handouts/%.html: handouts/%.md handouts/to-html handouts/page.css \
        $(wildcard handouts/figures/*.svg plots/figures/*.svg) | ask-for-pandoc
	@mkdir -p $(@D)
	@echo "  pandoc $<"
	@handouts/to-html $< >$@
