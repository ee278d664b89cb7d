# Lab 7: the same kernel with x along a row and down a column of a column-major matrix.

Lab = "07-coalescing"
array Label[3] = ["x along a row|scattered; blocks of 32 x 32", "x down a column|coalesced; blocks of 32 x 32", \
                  "lab 7's solution|coalesced; blocks of 32 x 8"]
array Row[3] = [row(Lab, "along a row"), row(Lab, "down a column"), row(Lab, "add_column_major")]

Finding = sprintf("Swapping x and y makes the same kernel %s times as fast", rounded(speedup(Row[2], Row[1])))
Job = sprintf("C = A + B on %s floats, column-major", square(N[Row[1]]))
load "bandwidth_bars.gp"
