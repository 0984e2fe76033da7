# The library as the target `pots::pots`, from the repository or from the library's ZIP file.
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

# Every file of a ZIP file has the same old date, so a build cannot see that a newer one was unpacked
# over it. It does see that the folders have changed, and then reads this file again. `make library`
# puts a checksum here, and the new definition has all that uses the library compiled again.
set(checksum 0)
macro(pots_rebuild_after_an_upgrade target)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folders})
    target_compile_definitions(${target} PUBLIC POTS_CHECKSUM=${checksum})
endmacro()

# As a component of ESP-IDF, which first reads this file as a script, where project() is an error.
# Another component may also take it as a plain subdirectory.
if(ESP_PLATFORM AND COMPONENT_DIR STREQUAL CMAKE_CURRENT_LIST_DIR)
    idf_component_register(SRC_DIRS ${folders} INCLUDE_DIRS "${own}")
    if(COMPONENT_LIB) # which the script does not have
        pots_rebuild_after_an_upgrade(${COMPONENT_LIB})
    endif()
    return()
endif()

project(pots LANGUAGES C)

# file(GLOB) would take brackets in the path for a pattern.
set(sources)
foreach(folder IN LISTS folders)
    aux_source_directory("${folder}" sources)
endforeach()

add_library(pots STATIC ${sources})
add_library(pots::pots ALIAS pots)
target_include_directories(pots PUBLIC "${own}")
pots_rebuild_after_an_upgrade(pots)

# Whatever the parent's settings are. On an AVR, only GNU C keeps the constants in flash. In a unity
# build, the files' private names would clash.
set_target_properties(pots PROPERTIES C_STANDARD 11 C_EXTENSIONS ON UNITY_BUILD OFF)

# So that a shared library can link it. A chip with no system has no use for that.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    set_target_properties(pots PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
