# One Debian package for each component of install.cmake.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The wapgate developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Write-Audit-Publish gate for PostgreSQL and Apache Iceberg")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS # Whatever the builder's umask is.
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL programs dev)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME wapgate)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
  "The server, which stages, audits and atomically publishes batches, and its command line.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# What no library shows: a contract's time_zone; the server's own database; --tls.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS tzdata)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "postgresql (>= 14), ca-certificates")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libwapgate-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The C++ client: headers, static libraries and CMake files.")
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS
  "libabsl-dev, libfmt-dev, libgrpc++-dev, libprotobuf-dev, libssl-dev, libutf8proc-dev, pkg-config, zlib1g-dev")

include(CPack)
