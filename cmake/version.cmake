# Writes version.cpp. Two builds get the same version only if their sources are the same.
set(digests "")
foreach(file IN LISTS FILES)
  file(SHA1 ${file} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA1 digest "${digests}")
string(SUBSTRING ${digest} 0 8 digest)
file(WRITE version.cpp "#include \"core/version.h\"\n"
  "const std::string_view pmucheck::kBuildLabel = \"pmucheck-build ${VERSION}+${digest}\";\n")
