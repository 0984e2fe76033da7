#ifndef VERSION_H
#define VERSION_H

#define POTS_VERSION "0.8.0"

#endif
