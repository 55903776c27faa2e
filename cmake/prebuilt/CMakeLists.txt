# For scripts/package: fills the wheel from a build that is there already, in WAPGATE_BUILD.
cmake_minimum_required(VERSION 3.25)
project(wapgate NONE)

install(SCRIPT ${WAPGATE_BUILD}/cmake_install.cmake COMPONENT wheel)
install(DIRECTORY ${WAPGATE_LICENCES}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses COMPONENT wheel)
