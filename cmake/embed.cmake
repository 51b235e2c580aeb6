# Writes embedded.cpp, which holds the YAML FILES under their paths below ROOT.
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path "${ROOT}" "${file}")
  string(REGEX REPLACE "^pmu-db/" "" path "${path}")
  file(READ "${file}" text)
  string(APPEND entries "{\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE embedded.cpp "#include \"pmu-db/loader/embedded_files.h\"
std::span<const pmucheck::EmbeddedFile> pmucheck::embedded_files() {
  static const EmbeddedFile kFiles[] = {\n${entries}};
  return kFiles;
}
")
