# What `cmake --install` and `cpack` deliver. Every part finds the others by a relative path, so
# the prefix may be chosen, or moved, after the build.
include(CMakePackageConfigHelpers)

set(home ${CMAKE_INSTALL_LIBDIR}/ticproof)
set(renderers_dir ${home}/renderers)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ticproof)
set(pkg_config_dir ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The library. The static one stays in the build tree, since it shows every internal name.
add_library(ticproof_shared SHARED $<TARGET_OBJECTS:ticproof_base>)
target_link_libraries(ticproof_shared PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,ticproof_engine>)
target_include_directories(ticproof_shared INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(ticproof_shared PROPERTIES
    OUTPUT_NAME ticproof EXPORT_NAME ticproof VERSION ${PROJECT_VERSION}
    # Before 1.0, any minor version may change the structs.
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    # This is where dlopen looks for a module that is given by its bare name.
    INSTALL_RPATH $ORIGIN/ticproof/renderers BUILD_WITH_INSTALL_RPATH ON)
set_target_properties(ticproof PROPERTIES EXPORT_NAME command)

install(TARGETS ticproof ticproof_shared EXPORT ticproof)
foreach(renderer classic mappers gl)
    if(TARGET renderer_${renderer})
        install(TARGETS renderer_${renderer} DESTINATION ${renderers_dir})
    endif()
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/harness/runner DESTINATION ${home}
        PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE PATTERN .* EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/engine/include/ticproof TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/harness/emitter/ticproof_trace.h TYPE INCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

# find_package
configure_package_config_file(ticproofConfig.cmake.in ticproofConfig.cmake
                              INSTALL_DESTINATION ${config_dir} PATH_VARS renderers_dir)
write_basic_package_version_file(ticproofConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT ticproof NAMESPACE ticproof:: FILE ticproofTargets.cmake DESTINATION ${config_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ticproofConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/ticproofConfigVersion.cmake ../cmake/TicproofSuite.cmake
        DESTINATION ${config_dir})

# pkg-config
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
           OUTPUT_VARIABLE relative_include_dir)
configure_file(ticproof.pc.in ticproof.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ticproof.pc DESTINATION ${pkg_config_dir})

# The man page
set(man_page ${PROJECT_BINARY_DIR}/ticproof.1)
add_custom_command(OUTPUT ${man_page}
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:ticproof> -DVERSION=${PROJECT_VERSION}
            -DOUTPUT=${man_page} -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake
    DEPENDS ticproof ManPage.cmake ticproof.1.in ${PROJECT_SOURCE_DIR}/harness/runner/arguments.py
    VERBATIM)
add_custom_target(man_page ALL DEPENDS ${man_page})
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The Debian package
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ticproof project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Plays Doom demos with no window, and compares each tic and frame with recorded\nhashes or with another engine.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These two are loaded at run time, where dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.11), libosmesa6")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "freedoom, libxxhash-dev, python3-distributed")
include(CPack)
