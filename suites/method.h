#pragma once

#include "suites/bench.h"
#include "suites/case.h"
#include "suites/mishaps.h"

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
  };

  explicit Method(std::string_view name);
  Method(const Method&) = delete;
  virtual ~Method() = default;

  std::string_view name() const { return name_; }
  virtual Schema schema() const { return {}; }
  virtual Exemption prepare(const Machine& /*machine*/, Job& /*job*/) const { return {}; }
  virtual bool has_probe() const { return false; }
  virtual void probe(const Job& /*job*/, const FactSink& /*sink*/,
                     std::vector<PerfEvent>& /*kept*/) const {}
  virtual void judge(const Case& given, Verdict& verdict) const = 0;

 private:
  std::string_view name_;
};

// A probe and its judge. Neither can be left out, and both must be of the topic T.
template <class T>
class Measurement : public Method {
 public:
  using Probe = void(BenchOf<T>&);
  using Judge = void(const CaseOf<T>&, Verdict&);

  [[gnu::always_inline]] Measurement(std::string_view name, Probe& probe, Judge& judge)
      : Method(name), probe_(probe), judge_(kWithJudges ? &judge : nullptr) {}

  Schema schema() const override {
    if (!kWithJudges) return {};
    // Making them also shows whether two of their fields share a key.
    const typename T::Params params;
    const typename T::Limits limits;
    const typename T::Seen seen;
    return {params.declarations(), limits.declarations()};
  }

  Exemption prepare(const Machine& machine, Job& job) const override {
    if (!kWithJudges) return {};
    typename T::Params params;
    params.keep_in(job.params);
    return params.prepare(machine, job);
  }

  bool has_probe() const override { return true; }

  void probe(const Job& job, const FactSink& sink, std::vector<PerfEvent>& kept) const override {
    BenchOf<T> bench(job, sink, kept);
    probe_(bench);
  }

  void judge(const Case& given, Verdict& verdict) const override {
    if (kWithJudges) judge_(CaseOf<T>(given), verdict);
  }

 private:
  Probe& probe_;
  Judge* judge_;
};

// A judge of the Machine alone. It has no probe, and so no fields to read.
class Inspection : public Method {
 public:
  using Judge = void(const Case&, Verdict&);
  using Prepare = Exemption(const Machine&, Job&);

  [[gnu::always_inline]] Inspection(std::string_view name, Judge& judge, Prepare* prepare = nullptr)
      : Method(name),
        judge_(kWithJudges ? &judge : nullptr),
        prepare_(kWithJudges ? prepare : nullptr) {}

  Exemption prepare(const Machine& machine, Job& job) const override {
    return prepare_ ? prepare_(machine, job) : std::nullopt;
  }
  void judge(const Case& given, Verdict& verdict) const override { judge_(given, verdict); }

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
