#pragma once

#include "core/verdict.h"
#include "dts-checks/layout.h"

// One function for each check in suites/dt/checks.yaml, which has their prerequisites.
namespace pmucheck::dt {

void check_node(const Layout& layout, Verdict& verdict);
void check_spelling(const Layout& layout, Verdict& verdict);
void check_compatible(const Layout& layout, Verdict& verdict);
void check_secure_access(const Layout& layout, Verdict& verdict);

void check_interrupts(const Layout& layout, Verdict& verdict);
void check_lines(const Layout& layout, Verdict& verdict);
void check_numbers(const Layout& layout, Verdict& verdict);

void check_affinity(const Layout& layout, Verdict& verdict);
void check_coverage(const Layout& layout, Verdict& verdict);

// A finding about a PMU node and the CPUs that it is meant for.
Finding& report(Verdict& verdict, Severity severity, const char* code, const Pmu& pmu,
                std::string message);
// Turns a finding into a warning about the silicon, which no dts can mend.
void blame_silicon(const Layout& layout, Finding& finding);
// The node's property that is nearly `name`, or empty.
std::string misspelling_of(const Node& node, std::string_view name);

}  // namespace pmucheck::dt
