cmake_minimum_required(VERSION 4.4)
project(ticproof VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A deterministic, headless Doom-compatible engine and regression harness")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CTest)
include(GNUInstallDirs)
include(ci/cmake/Compiler.cmake)
include(ci/cmake/UnitTest.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

add_subdirectory(engine)
add_subdirectory(harness)
add_subdirectory(tools)
add_subdirectory(fuzz)
add_subdirectory(ci/package)

include(ci/cmake/Coverage.cmake)
