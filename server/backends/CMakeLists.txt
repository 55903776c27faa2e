add_library(wapgate_backend STATIC backend.cc)
wapgate_configure(wapgate_backend)
target_link_libraries(wapgate_backend PUBLIC wapgate_records)

add_subdirectory(postgres)
