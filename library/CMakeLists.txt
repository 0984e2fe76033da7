# The library as the target `pots`, from the repository or from the library's ZIP file.
cmake_minimum_required(VERSION 3.14)

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/src/Pots.h") # as in the ZIP file
    set(own "${CMAKE_CURRENT_LIST_DIR}/src")
    set(firmware "${own}/firmware")
else()
    set(own "${CMAKE_CURRENT_LIST_DIR}")
    set(firmware "${own}/../firmware")
endif()
set(folders "${own}")
foreach(folder parser puzzle formulas searches solvers)
    list(APPEND folders "${firmware}/${folder}")
endforeach()

# ESP-IDF first reads this file as a script, in which project() is an error.
if(ESP_PLATFORM)
    idf_component_register(SRC_DIRS ${folders} INCLUDE_DIRS "${own}")
    return()
endif()

project(pots LANGUAGES C)
list(TRANSFORM folders APPEND "/*.c" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(pots STATIC ${sources})
target_include_directories(pots PUBLIC "${own}")

# Whatever the parent's dialect is. On an AVR, only GNU C keeps the constants in flash.
set_target_properties(pots PROPERTIES C_STANDARD 11 C_EXTENSIONS ON)
if(UNIX) # so that a shared library can link it; a chip with no system has no use for that
    set_target_properties(pots PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
