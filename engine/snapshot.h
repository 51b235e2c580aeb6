#pragma once

#include "core/subject.h"
#include "engine/request.h"

namespace pmucheck {

// All that is needed to judge a run again. docs/formats.md describes the file.
struct Snapshot {
  Request request;
  Evidence survey;
  Strings steps;  // the ids that were reached
  bool complete = false;
  EvidenceById params;
  EvidenceById seen;

  // Adds a later part of the same run.
  void extend(Snapshot part);
  // The steps of a core that its release did not know take the name that the core has now.
  void name_unknown_clusters(const Subjects& clusters);
};

constexpr std::string_view kSnapshotMagic = "pmucheck-snapshot ";
constexpr size_t kSnapshotLimit = size_t{128} << 20;

std::string encode_snapshot(const Snapshot& snapshot);
// Throws InputError, which names `file`.
Snapshot decode_snapshot(const std::string& file, std::string_view bytes);
Snapshot decode_plain_snapshot(const std::string& file, std::string_view plain);

}  // namespace pmucheck
