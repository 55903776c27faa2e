pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx)

# The SQL files of each folder, in order, as a list of string literals.
foreach(folder migrations routines)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.sql)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
  set(literals "")
  foreach(script ${scripts})
    file(READ ${script} text)
    string(APPEND literals "R\"script(${text})script\",\n")
  endforeach()
  file(CONFIGURE OUTPUT ${WAPGATE_GENERATED}/server/postgres/${folder}.inc CONTENT "@literals@" @ONLY)
endforeach()

wapgate_proto_library(wapgate_records ROOT ${PROJECT_SOURCE_DIR} FILES server/postgres/store/records.proto)
target_link_libraries(wapgate_records PUBLIC wapgate_proto)

wapgate_library(wapgate_postgres wapgate_checks wapgate_ingest wapgate_records
  PkgConfig::pqxx PkgConfig::pq Threads::Threads)
