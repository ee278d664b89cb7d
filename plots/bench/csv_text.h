// Makes text from outside, such as a device's name, safe as a CSV cell that needs no quotes.
#ifndef CSV_TEXT_H
#define CSV_TEXT_H

// Edits in place: keeps plain ASCII but for commas and quotes, and drops what would start a formula.
void make_csv_text(char *text);

#endif
