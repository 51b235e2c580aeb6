#pragma once

#include "suites/judge_input.h"
#include "suites/probe_context.h"
#include "suites/probe_failures.h"

namespace pmucheck {

// The agent only probes. Its constructors below are inlined, so that nothing refers to a judge.
#ifdef PMUCHECK_PROBES_ONLY
constexpr bool kWithJudges = false;
#else
constexpr bool kWithJudges = true;
#endif

// How a check is measured and judged. Declaring one registers it, under the name by which
// checks.yaml asks for it.
class Method {
 public:
  struct Schema {
    std::vector<Fields::Declaration> params;
    std::vector<Fields::Declaration> limits;
    std::vector<Fields::Declaration> seen;
  };

  Method(std::string_view name, const char* source);
  Method(const Method&) = delete;
  virtual ~Method() = default;

  std::string_view name() const { return name_; }
  // The file that declares it, from the top of the source tree.
  std::string_view source() const { return source_; }
  virtual Schema schema() const { return {}; }
  virtual SkipReason prepare(const Machine& /*machine*/, Job& /*job*/) const { return {}; }
  virtual bool has_probe() const { return false; }
  virtual void run_probe(const Job& /*job*/, const FactSink& /*sink*/,
                         std::vector<PerfEvent>& /*kept*/) const {}
  virtual void judge(const JudgeInput& input, Verdict& verdict) const = 0;

 private:
  std::string_view name_;
  std::string_view source_;
};

// A probe and its judge. Neither can be left out, and both must be of the topic T.
template <class T>
class Measurement : public Method {
 public:
  using Probe = void(ProbeOf<T>&);
  using Judge = void(const InputOf<T>&, Verdict&);

  [[gnu::always_inline]] Measurement(std::string_view name, Probe& run_probe, Judge& judge,
                                     const char* source = __builtin_FILE())
      : Method(name, source), run_probe_(run_probe), judge_(kWithJudges ? &judge : nullptr) {}

  Schema schema() const override {
    if (!kWithJudges) return {};
    // Making them also shows whether two of their fields share a key.
    const typename T::Params params;
    const typename T::Limits limits;
    const typename T::Seen seen;
    return {params.declarations(), limits.declarations(), seen.declarations()};
  }

  SkipReason prepare(const Machine& machine, Job& job) const override {
    if (!kWithJudges) return {};
    typename T::Params params;
    params.keep_in(job.params);
    return params.prepare(machine, job);
  }

  bool has_probe() const override { return true; }

  void run_probe(const Job& job, const FactSink& sink,
                 std::vector<PerfEvent>& kept) const override {
    ProbeOf<T> probe(job, sink, kept);
    run_probe_(probe);
  }

  void judge(const JudgeInput& input, Verdict& verdict) const override {
    if (kWithJudges) judge_(InputOf<T>(input), verdict);
  }

 private:
  Probe& run_probe_;
  Judge* judge_;
};

// A judge of the Machine alone. It has no probe, and so no fields to read.
class Inspection : public Method {
 public:
  using Judge = void(const JudgeInput&, Verdict&);
  using Prepare = SkipReason(const Machine&, Job&);

  [[gnu::always_inline]] Inspection(std::string_view name, Judge& judge, Prepare* prepare = nullptr,
                                    const char* source = __builtin_FILE())
      : Method(name, source),
        judge_(kWithJudges ? &judge : nullptr),
        prepare_(kWithJudges ? prepare : nullptr) {}

  SkipReason prepare(const Machine& machine, Job& job) const override {
    return prepare_ ? prepare_(machine, job) : std::nullopt;
  }
  void judge(const JudgeInput& input, Verdict& verdict) const override { judge_(input, verdict); }

 private:
  Judge* judge_;
  Prepare* prepare_;
};

// For methods that are made from another registry, which is whole only once main() has begun.
struct LateMethods {
  explicit LateMethods(void (&declare_them)());
};

// Both throw std::logic_error if two methods have one name.
Strings method_names();
const Method& method_named(std::string_view name);

}  // namespace pmucheck
