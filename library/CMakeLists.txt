# The library as the target `pots`, from the repository or from the library's ZIP file.
cmake_minimum_required(VERSION 3.14)
project(pots LANGUAGES C)

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/src/Pots.h") # as in the ZIP file
    set(own "${CMAKE_CURRENT_LIST_DIR}/src")
    set(root "${own}")
else()
    set(own "${CMAKE_CURRENT_LIST_DIR}")
    set(root "${own}/..")
endif()

foreach(folder parser puzzle formulas searches solvers)
    list(APPEND patterns "${root}/firmware/${folder}/*.c")
endforeach()
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(pots STATIC "${own}/Pots.c" ${sources})
target_include_directories(pots PUBLIC "${own}" PRIVATE "${root}")
