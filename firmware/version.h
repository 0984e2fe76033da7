#ifndef VERSION_H
#define VERSION_H

#define POTS_VERSION "0.6.0"

#endif
