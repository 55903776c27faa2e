add_subdirectory(cpp)
add_subdirectory(draft)
add_subdirectory(reports)
add_subdirectory(cli)
