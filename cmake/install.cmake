# What `cmake --install` puts in place: the components `programs` and `dev`, the C++ client.
# The component `wheel` is installed only when it is named.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data ${CMAKE_INSTALL_DATADIR}/wapgate)
install(TARGETS wapgate-server wapgate RUNTIME COMPONENT programs)
install(TARGETS wapgate-parquet RUNTIME DESTINATION lib/wapgate COMPONENT programs)
install(TARGETS wapgate-web LIBRARY DESTINATION lib/wapgate COMPONENT programs)
install(FILES ${WAPGATE_ARROW_LIBRARIES} DESTINATION lib/wapgate COMPONENT programs)
install(FILES ${WAPGATE_ARROW_LICENCES} DESTINATION ${CMAKE_INSTALL_DOCDIR}/apache-arrow COMPONENT programs)
install(FILES README.md TYPE DOC COMPONENT programs)
install(DIRECTORY docs TYPE DOC COMPONENT programs)
install(DIRECTORY examples/orders DESTINATION ${data}/examples COMPONENT programs)
install(DIRECTORY proto/wapgate DESTINATION ${data}/proto COMPONENT programs)
install(DIRECTORY helm/wapgate/files/ DESTINATION ${data}/monitoring COMPONENT programs)

set(wheel COMPONENT wheel EXCLUDE_FROM_ALL)
install(TARGETS wapgate-server wapgate wapgate-parquet RUNTIME DESTINATION wapgate_programs ${wheel})
install(TARGETS wapgate-web LIBRARY DESTINATION wapgate_programs ${wheel})
install(FILES ${WAPGATE_ARROW_LIBRARIES} DESTINATION wapgate_programs ${wheel})
install(FILES ${WAPGATE_ARROW_LICENCES} DESTINATION wapgate_programs/licenses/apache-arrow ${wheel})

# The headers include each other by their paths in the tree, so they get a root of their own.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/wapgate)
install(DIRECTORY client/cpp DESTINATION ${headers}/client COMPONENT dev FILES_MATCHING PATTERN *.h)
install(DIRECTORY common ${WAPGATE_GENERATED}/wapgate DESTINATION ${headers} COMPONENT dev
  FILES_MATCHING PATTERN *.h)

set(libraries client common error_details grpc proto)
foreach(library ${libraries})
  set_target_properties(wapgate_${library} PROPERTIES EXPORT_NAME ${library})
endforeach()
list(TRANSFORM libraries PREPEND wapgate_)
install(TARGETS ${libraries} EXPORT wapgate ARCHIVE COMPONENT dev INCLUDES DESTINATION ${headers})

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/wapgate)
install(EXPORT wapgate NAMESPACE wapgate:: FILE wapgate-targets.cmake DESTINATION ${config} COMPONENT dev)
write_basic_package_version_file(wapgate-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/wapgate-config.cmake ${PROJECT_BINARY_DIR}/wapgate-config-version.cmake
  DESTINATION ${config} COMPONENT dev)
