# The few shapes that the project's targets take.

option(WAPGATE_UNITY "Compile several sources as one: a faster first build, and slower later ones" ON)

set(WAPGATE_GENERATED ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${WAPGATE_GENERATED})
find_program(WAPGATE_GRPC_PLUGIN grpc_cpp_plugin REQUIRED)

# Gives a target the project's include path and warnings.
function(wapgate_configure target)
  # The libraries' headers take most of the time, so several sources are compiled as one. Their
  # private names must therefore differ within a target.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${WAPGATE_UNITY} UNITY_BUILD_BATCH_SIZE 10)
  if(CMAKE_BUILD_TYPE STREQUAL Release) # Debug information and sanitizers need more memory.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 36)
  endif()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  target_compile_definitions(${target} PRIVATE WAPGATE_VERSION="${PROJECT_VERSION}")
endfunction()

# wapgate_library(NAME DEPENDENCY...): every source at or below this folder, except a main.cc.
function(wapgate_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
  list(FILTER sources EXCLUDE REGEX "/main\\.cc$")
  add_library(${name} STATIC ${sources})
  wapgate_configure(${name})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# wapgate_proto_library(NAME ROOT dir FILES file... [GRPC]): messages, or with GRPC their services.
# The files are named from ROOT, and so are the generated headers.
function(wapgate_proto_library name)
  cmake_parse_arguments(arg "GRPC" "ROOT" "FILES" ${ARGN})
  set(suffix pb)
  set(output --cpp_out=${WAPGATE_GENERATED})
  if(arg_GRPC)
    set(suffix grpc.pb)
    set(output --grpc_out=${WAPGATE_GENERATED} --plugin=protoc-gen-grpc=${WAPGATE_GRPC_PLUGIN})
  endif()
  foreach(file ${arg_FILES})
    string(REGEX REPLACE "proto$" ${suffix} stem ${WAPGATE_GENERATED}/${file})
    add_custom_command(
      OUTPUT ${stem}.cc ${stem}.h
      COMMAND protobuf::protoc -I ${PROJECT_SOURCE_DIR}/proto -I ${arg_ROOT} ${output} ${arg_ROOT}/${file}
      DEPENDS ${arg_ROOT}/${file})
    list(APPEND sources ${stem}.cc)
  endforeach()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${WAPGATE_GENERATED}>)
  target_link_libraries(${name} PUBLIC protobuf::libprotobuf)
endfunction()

# wapgate_embed_sql(FOLDER): makes FOLDER.inc, a list of string literals with the folder's SQL files.
function(wapgate_embed_sql folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.sql)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
  set(literals "")
  foreach(script ${scripts})
    file(READ ${script} text)
    string(APPEND literals "R\"script(${text})script\",\n")
  endforeach()
  file(RELATIVE_PATH here ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  file(CONFIGURE OUTPUT ${WAPGATE_GENERATED}/${here}/${folder}.inc CONTENT "@literals@" @ONLY)
endfunction()
