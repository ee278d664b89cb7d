# Draws the figures. That needs only gnuplot and CSV files; timing is in bench/, and may be absent.

# Many desktops export a TERMINAL of their own, so these count only on make's command line.
$(foreach name,TERMINAL DEVICE FIGURE,$(if $(filter command,$(origin $(name))),,$(eval $(name) :=)))
$(foreach name,TERMINAL DEVICE FIGURE,$(eval $(call users_text,$(name))))

.PHONY: plots plot-figures

## plots [TERMINAL=1] | Draw the timing plots into build/plots/, or here; choose with FIGURE= and DEVICE=
plots: | need-gnuplot
	@plots/draw

# The handouts and the README show these, and a git host runs no make.
plot-figures: | need-gnuplot
	@plots/draw --recorded plots/figures

-include plots/bench/bench.mk
