# Lab 11: what a tile in shared memory, and its padding, are worth.

Lab = "11-shared-memory"
array Label[5] = ["no tile|B is read down its columns", "a tile of 32 x 32|with bank conflicts", \
                  "a tile of 32 x 33|padded: no conflicts", "lab 11's solution|64 x 65, all loads first", "cublasSgeam"]
array Row[5] = [row(Lab, "no tile"), row(Lab, "tile"), row(Lab, "padded tile"), row(Lab, "add_transposed"), \
                row(Lab, "cublasSgeam")]

Finding = sprintf("A padded tile takes a transpose from %s to %s of the peak", share_of_peak(Row[1]), share_of_peak(Row[4]))
Job = sprintf("C = A + the transpose of B, on %s floats", square(N[Row[1]]))
load "bandwidth_bars.gp"
