// labcc's rewriter as a function from text to text.
#ifndef REWRITTEN_H
#define REWRITTEN_H

// Free the result. `errors` is how many things the rewriter complained of.
char *rewritten(const char *text, int *errors);
int count_of(const char *piece, const char *text);

#endif
