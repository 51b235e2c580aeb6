#include "runners/deaf_agent.h"

#include "engine/session.h"
#include "runners/agent.h"
#include "runners/initramfs.h"
#include "target/system.h"

namespace pmucheck {
namespace {

constexpr const char* kFirstOrder = "first-order";
constexpr const char* kRequest = "request/";

}  // namespace

std::string request_for_deaf_agent(const Request& request) {
  Evidence first;
  first.set(kFirstOrder, order_survey(request).payload);
  return encode_evidence(first) + encode_evidence(request.evidence, kRequest);
}

int act_as_deaf_agent() {
  Evidence file;
  decode_evidence(read_fact(kRequestPath).bytes, file);
  Agent agent(true);
  const Frame survey = agent.obey({Frame::Kind::order, file.text(kFirstOrder)});
  if (survey.kind == Frame::Kind::refused) return kExitUsage;
  const auto probe = [&](const Check& check, Job& job) {
    return read_answer(agent.obey(order_probe(check, job)), job.params);
  };
  Evidence no_params;
  run_surveyed(Setup(Request(file.under(kRequest))), read_answer(survey, no_params), {}, probe, {});
  return 0;
}

}  // namespace pmucheck
