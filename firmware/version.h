#ifndef VERSION_H
#define VERSION_H

#define POTS_VERSION "0.7.0"

#endif
