# Reproducers are put together from the text of scenarios/c.
set(c_text "")
foreach(name includes names tasks work events rings records standalone)
  set(path ${PROJECT_SOURCE_DIR}/scenarios/c/${name}.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  string(APPEND c_text "\n${text}")
endforeach()
file(CONFIGURE OUTPUT c_functions.cpp @ONLY CONTENT "#include \"scenarios/c_functions.h\"
std::string_view pmucheck::scenario::c_functions() { return R\"embedded(@c_text@)embedded\"; }
")
target_sources(scenarios-objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/c_functions.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/c_functions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
