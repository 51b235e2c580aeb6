// Makes requests that are each wrong in one way, and notes the errno. A few more are odd, but
// valid.
//
// Each wrong one must be refused. Where perf_event_open(2) or the syscall's own manual names the
// errno, it must be that one. None may be the kernel's private ENOTSUPP or the like, which no C
// library knows.
//
// It breaks where a check is lost from perf_copy_attr, perf_event_alloc, perf_mmap or an ioctl.

#include "suites/conformance/rare_requests.h"

#include "suites/conformance/request_table.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr int kFirstPrivateErrno = 512;

void probe_rare_requests(ProbeOf<RareRequests>& probe) {
  for (const RareRequest& request : rare_requests()) {
    if (const std::optional<int> error = request.make_with(probe))
      probe.seen.error[request.what] = *error;
  }
}

void judge_rare_requests(const InputOf<RareRequests>& input, Verdict& verdict) {
  size_t judged = 0;
  for (const RareRequest& request : rare_requests()) {
    if (!input.seen.error[request.what].has()) continue;
    ++judged;
    const int error = input.seen.error[request.what]();
    if (request.error == RareRequest::kValid) {
      verdict.expect(
          "taken", error == 0 || is_denial(error),
          format_text("the kernel refuses {}, with {}", request.what, errno_name(error)));
      continue;
    }
    if (!verdict.expect(request.if_taken, error != 0,
                        format_text("the kernel takes {}", request.what)))
      continue;
    // The kernel may check permissions first, and that is a refusal too.
    const bool is_fitting = request.error == RareRequest::kAnyErrno
                                ? error < kFirstPrivateErrno
                                : error == request.error || is_denial(error);
    verdict.expect(
        "fitting-errno", is_fitting,
        format_text("{} gives {}, not {}", request.what, errno_name(error),
                    request.error == RareRequest::kAnyErrno ? "an errno that programs know"
                                                            : errno_name(request.error)));
  }
  if (judged == 0) throw MissingEvidence("there is no evidence of any request");
  verdict.pass_if_clean(plural(judged, "rare request") + ", each taken or refused as it should be");
}
const Measurement kRareRequests("rare-requests", probe_rare_requests, judge_rare_requests);

}  // namespace
}  // namespace pmucheck
