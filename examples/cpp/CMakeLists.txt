# Builds by itself against an installed wapgate, or as the target gate-cpp of wapgate's own build.
cmake_minimum_required(VERSION 3.25)
project(gate LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(wapgate 0.2 REQUIRED)
endif()

add_executable(gate-cpp gate.cc)
target_link_libraries(gate-cpp PRIVATE wapgate::client)
