#ifndef VERSION_H
#define VERSION_H

#define POTS_VERSION "0.9.0"

#endif
