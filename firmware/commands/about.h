// What the console says about itself.
#ifndef ABOUT_H
#define ABOUT_H

void print_banner(void);
void print_help(void);
void print_info(void);

#endif
