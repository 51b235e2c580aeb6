#include "runners/agent.h"

#include <fcntl.h>
#include <unistd.h>

#include "core/error.h"
#include "core/version.h"
#include "engine/provisions.h"
#include "engine/supervisor.h"
#include "runners/host_connection.h"

namespace pmucheck {
namespace {

constexpr const char* kParams = "params/";
constexpr const char* kSeen = "seen/";

struct Order : Fields {
  Field<std::string> version = field("version");
  Field<std::string> perf = field("perf");

  Field<std::string> check = field("check");
  Field<std::string> method = field("method");
  Field<Strings> uses = field("uses");
  Field<Strings> restores = field("restores");
  Field<double> seconds = field("seconds");
  Field<double> stall_seconds = field("stall-seconds");
  Field<std::string> id = field("id");
  Field<std::vector<int>> cpus = field("cpus");
};

Evidence facts_in(const Frame& frame) {
  Evidence facts;
  decode_evidence(frame.payload, facts);
  return facts;
}

// sudo closes both descriptors, and then the standard ones are the link.
void move_link_to_standard_descriptors() {
  if (fcntl(kLinkInput, F_GETFD) < 0 || fcntl(kLinkOutput, F_GETFD) < 0) return;
  dup2(kLinkInput, STDIN_FILENO);
  dup2(kLinkOutput, STDOUT_FILENO);
  close(kLinkInput);
  close(kLinkOutput);
}

HostConnection connect_to_host(bool on_steady_link) {
  catch_interrupts();
  if (on_steady_link) move_link_to_standard_descriptors();
  return HostConnection(on_steady_link);
}

// Empty for the survey.
std::string job_id_in(const Frame& frame) { return Recorded<Order>(facts_in(frame)).id.text(); }

std::string perf_for(const Order& survey) {
  if (survey.version() != version())
    throw InputError(format_text("the file for the target is of pmucheck {}, and not of {}",
                                 version(), survey.version()));
  Request request;
  request.perf = survey.perf.fact();
  return Provisions::find_perf(request);
}

std::string carry_out(const Recorded<Order>& order, Supervisor& supervisor) {
  Check check;
  check.id = order.check();
  check.uses = order.uses();
  check.restores = order.restores();
  check.seconds = order.seconds();
  check.stall_seconds = order.stall_seconds();
  Job job{order.id(), order.cpus.at_least(1), order.evidence.under(kParams)};
  const Evidence seen = supervisor.observe(method_named(order.method()), check, job);
  Evidence provided;
  for (const std::string& name : check.uses) provided.put(name, job.params.fact(name));
  return encode_evidence(provided, kParams) + encode_evidence(seen, kSeen);
}

}  // namespace

Frame order_survey(const Request& request) {
  Recorded<Order> order;
  order.version = std::string(version());
  order.perf = request.perf.fact();
  return {Frame::Kind::order, encode_evidence(order.evidence)};
}

Frame order_probe(const Check& check, const Job& job) {
  Recorded<Order> order;
  order.check = check.id;
  order.method = check.method;
  order.uses = check.uses;
  order.restores = check.restores;
  order.seconds = check.seconds;
  order.stall_seconds = check.stall_seconds;
  order.id = job.id;
  order.cpus = job.cpus;
  return {Frame::Kind::order,
          encode_evidence(order.evidence) + encode_evidence(job.params, kParams)};
}

Evidence read_answer(const Frame& answer, Evidence& params) {
  const Evidence all = facts_in(answer);
  const Evidence provided = all.under(kParams);
  for (const auto& [key, fact] : provided.facts()) params.put(key, fact);
  return all.under(kSeen);
}

bool answers(const Frame& answer, const Frame& order) {
  return answer.kind == Frame::Kind::refused || job_id_in(answer) == job_id_in(order);
}

Agent::Agent(bool on_steady_link) : host_(connect_to_host(on_steady_link)) {}

Frame Agent::answer_to(const Frame& order_frame) {
  const Recorded<Order> order(facts_in(order_frame));
  Recorded<Order> heading;
  heading.id = order.id.text();
  const auto seen = [&](const std::string& facts) {
    return Frame{Frame::Kind::seen, encode_evidence(heading.evidence) + facts};
  };
  try {
    if (supervisor_) return seen(carry_out(order, *supervisor_));
    supervisor_.emplace([this] { host_.heartbeat(); }, perf_for(order));
    return seen(encode_evidence(supervisor_->survey(), kSeen));
  } catch (const Interrupted&) {
    throw;
  } catch (const InputError& error) {
    return {Frame::Kind::refused, error.what()};
  } catch (const std::exception& error) {
    Recorded<ProbeNotes> notes;
    notes.error = error.what();
    return seen(encode_evidence(notes.evidence, kSeen));
  }
}

Frame Agent::obey(const Frame& order) {
  Frame answer = answer_to(order);
  host_.send(answer);
  return answer;
}

int act_as_agent(bool on_steady_link) try {
  Agent agent(on_steady_link);
  while (const std::optional<Frame> order = agent.await_order()) agent.obey(*order);
  return 0;
} catch (const Interrupted&) {
  return kExitUndecided;
}

}  // namespace pmucheck
