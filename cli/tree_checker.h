#pragma once

#include "cli/options.h"
#include "dts-checks/kernel.h"
#include "engine/engine.h"
#include "engine/setup.h"

namespace pmucheck {

// Judges trees as the options of `pmucheck dt` ask.
class TreeChecker {
 public:
  // Throws InputError.
  explicit TreeChecker(const Options& options);

  struct Judged {
    std::vector<Result> results;
    Target target;
    bool is_overlay = false;  // and so not checked
  };
  // `path` tells which kernel it is for. Throws dt::TreeError.
  Judged judge(const std::string& path, std::string blob, const dt::Source* source) const;
  Result unreadable(const std::string& why) const;

  const Setup& setup() const { return setup_; }
  const dt::SourceOptions& sources() const { return sources_; }

 private:
  Judged judge_as_it_is(const std::string& path, std::string blob) const;
  // Puts it into the root's compatible, from which the rules take it. Returns why, or nothing.
  std::string name_soc(std::string& blob, const dt::Source* source) const;
  Judged judge_with_overlays(const std::string& path, std::string blob) const;
  dt::Kernel kernel_for(const std::string& path) const;
  Result result_of(Verdict verdict, const char* method, const std::string& id) const;

  const Options& options_;
  Setup setup_;
  dt::SourceOptions sources_;
  std::vector<Step> steps_;
  Strings overlays_;
  mutable std::map<std::string, dt::Kernel> kernel_of_folder_;
};

}  // namespace pmucheck
