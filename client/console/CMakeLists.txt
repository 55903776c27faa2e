wapgate_library(wapgate_console wapgate_reports ${CMAKE_DL_LIBS})
