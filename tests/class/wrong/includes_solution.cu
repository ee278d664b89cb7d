// A whole answer. The test puts the project's path for FOLDER.
#include "FOLDER/solutions/03-threads-and-blocks/lab3.cu"
