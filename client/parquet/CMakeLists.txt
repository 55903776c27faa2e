# Arrow's own build of its C++ libraries comes in the pyarrow wheel. scripts/build installs that, and
# so does pip when it builds this project.
file(GLOB sites ${PROJECT_BINARY_DIR}/venv/arrow/lib/*/site-packages
  ${PROJECT_BINARY_DIR}/../venv/arrow/lib/*/site-packages)
find_path(WAPGATE_PYARROW include/parquet/arrow/reader.h NO_CACHE NO_DEFAULT_PATH
  PATHS ${sites} ${CMAKE_PREFIX_PATH} ${SKBUILD_SITE_PACKAGES} PATH_SUFFIXES pyarrow)
if(NOT WAPGATE_PYARROW)
  message(FATAL_ERROR "Apache Arrow is missing. Run scripts/build, or install "
    "client/parquet/requirements.txt with pip, and put that site-packages in CMAKE_PREFIX_PATH.")
endif()
file(GLOB arrow CONFIGURE_DEPENDS ${WAPGATE_PYARROW}/libarrow.so.* ${WAPGATE_PYARROW}/libparquet.so.*)
file(GLOB licences ${WAPGATE_PYARROW}/../pyarrow-*.dist-info/licenses/*)
set(WAPGATE_ARROW_LIBRARIES ${arrow} CACHE INTERNAL "")
set(WAPGATE_ARROW_LICENCES ${licences} CACHE INTERNAL "")

# A program of its own, so that only a command that reads Parquet loads those libraries.
add_executable(wapgate-parquet column.cc footer.cc main.cc row_groups.cc types.cc writer_rules.cc)
wapgate_configure(wapgate-parquet)
target_include_directories(wapgate-parquet SYSTEM PRIVATE ${WAPGATE_PYARROW}/include)
target_link_libraries(wapgate-parquet PRIVATE wapgate_proto fmt::fmt ${arrow})
set_target_properties(wapgate-parquet PROPERTIES INSTALL_RPATH $ORIGIN)
