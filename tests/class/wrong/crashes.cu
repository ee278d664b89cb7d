// Writes through a null pointer.
static void misbehave(void) {
    int *volatile nowhere = 0;
    *nowhere = 1;
}
