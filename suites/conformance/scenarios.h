#pragma once

#include "scenarios/generator.h"
#include "suites/topic.h"

namespace pmucheck {

// Generated scenarios around some kinds of event. Only those that fail are kept, shrunk.
struct Scenarios : Topic {
  struct Params : Parameters {
    Field<Strings> kinds = required("kinds");
    Field<Strings> mixed_with = optional("mixed-with");
    Field<Strings> avoids = optional("avoids");            // known bugs
    Field<std::string> fixed_set = required("fixed-set");  // its name in fixed_seeds.h
    Field<int> unchosen = optional("unchosen");            // so many seeds from 0 on are played too
    Field<int64_t> percent = required("percent");          // its share of --scenarios
    Field<int64_t> further = provided("scenarios");
    Field<uint64_t> seed = safe("seed");
    Field<std::string> cgroup = field("cgroup");
    Field<std::string> probe_event = field("probe-event");

    Field<Strings> unusable = safe("unusable");  // kinds that would open, but not count
    Field<Strings> due = safe("due");            // traits that a kernel of this version must take
    Field<EventCode> cycles = safe("cycles");
    Field<EventCode> instructions = safe("instructions");
    Field<bool> avoids_competition = safe("avoids-competition");
    Field<bool> is_32_bit_on_64 = safe("is-32-bit-on-64");
    Field<bool> is_realtime = safe("is-realtime");

    SkipReason prepare(const Machine& machine, Job& job);
    std::vector<uint64_t> fixed_seeds() const;
    bool is_avoided(const scenario::Model& model) const;
    scenario::Palette palette(const std::vector<int>& cpus, const Strings& missing) const;
  };
  struct Seen : Fields {
    Field<int> counters = safe("counters");
    Field<int> tick_microseconds = safe("tick-microseconds");
    Field<Strings> tried = safe("tried");          // features
    Field<Strings> missing = safe("missing");      // those of them that were refused
    Field<std::string> playing = safe("playing");  // for a hang or a crash
    Field<int64_t> tries = safe("tries");          // a sign of life, for the check's stall-seconds
    Field<int64_t> played = safe("played");
    Field<int64_t> unsteady = safe("unsteady");  // failed, but not each time
    Field<int64_t> hindered = safe("hindered");
    Field<std::string> obstacle = field("obstacle");  // of the last that was hindered
    Family<int64_t> answer = safe("answer/*");        // to each of scenarios/open_questions.h
    // Named after the expectation that it broke when it was played.
    Family<std::string> scenario = safe("scenario/*");
    Family<std::string> results = safe("results/*");
  };

  // A stored scenario, as the model judges it now.
  struct Failure {
    Failure(const Params& params, const Seen& seen, const std::string& name);
    Failure(const Failure&) = delete;

    scenario::Model model;
    scenario::Results results;
    const scenario::Claim* claim;  // the first that is broken, or null
  };

  static scenario::Platform platform_of(const Params& params, int counters, int tick_microseconds);
};

// The method's name.
constexpr std::string_view kScenariosMethod = "scenarios";

}  // namespace pmucheck
