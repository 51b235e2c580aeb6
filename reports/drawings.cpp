#include <cmath>

#include "reports/html.h"
#include "reports/summary.h"

namespace pmucheck::html {
namespace {

std::string box(double x, double y, double width, double height, std::string_view style,
                std::string_view label, std::string_view tip = "") {
  constexpr double kLetterWidth = 7;
  return format_text(
      R"(<g><title>{}</title><rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="4"/><text x="{:.1f}" y="{:.1f}">{}</text></g>)",
      escape(tip.empty() ? label : tip), style, x, y, width, height, x + width / 2,
      y + height / 2 + 4,
      escape(label.substr(0, static_cast<size_t>(std::max(width, 0.0) / kLetterWidth))));
}

// "pass", "fail" or "skip", and the words for it.
std::pair<std::string, std::string> state_of(const Run& run, const Wire& wire) {
  const std::string id = id_of("irq.delivery", Subject::of_cpu(wire.cpu));
  const auto measured = std::find_if(run.results.begin(), run.results.end(),
                                     [&](const Result& result) { return result.id == id; });
  if (measured != run.results.end() && measured->status == Status::pass) return {"pass", "arrives"};
  if (measured != run.results.end() && measured->status == Status::fail)
    return {"fail", "does not arrive"};
  for (const Result& result : run.results) {
    for (const Finding& finding : result.findings) {
      if (finding.severity == Severity::error && !finding.location.node.empty() &&
          contains(finding.cpus, wire.cpu))
        return {"fail", finding.code};
    }
  }
  return {"skip", "not measured"};
}

}  // namespace

std::string draw_wiring(const Run& run) {
  constexpr double kRow = 56;
  const std::vector<Wire>& wires = run.target.wiring;
  if (wires.empty()) return "";
  std::string svg = format_text(
      R"(<svg class="wiring" role="img" aria-label="Each CPU's PMU interrupt" viewBox="0 0 720 {}">)",
      kRow * static_cast<double>(wires.size()));
  for (size_t row = 0; row < wires.size(); ++row) {
    const Wire& wire = wires[row];
    const double top = kRow * static_cast<double>(row) + 10;
    const auto [state, words] = state_of(run, wire);
    svg += format_text(R"(<path class="link {}" d="M130 {}H480"/>)", state, top + 20);
    svg += format_text(R"(<text x="305" y="{}">{}: {}</text>)", top + 6,
                       escape(wire.irq.empty() ? "no IRQ" : wire.irq), escape(words));
    if (state == "fail")
      svg += format_text(R"(<path class="break" d="M297 {0}l16 16m0 -16l-16 16"/>)", top + 12);
    svg += box(1, top, 129, 40, "part", format_text("cpu{} PMU", wire.cpu));
    // Neighbours on one controller share its box.
    if (row > 0 && wires[row - 1].controller == wire.controller) continue;
    size_t rows = 1;
    while (row + rows < wires.size() && wires[row + rows].controller == wire.controller) ++rows;
    svg += box(480, top, 239, kRow * static_cast<double>(rows) - 16, "part",
               wire.controller.empty() ? "no controller" : wire.controller);
  }
  return svg + "</svg>";
}

std::string draw_flame_graph(const std::map<std::string, double>& stacks) {
  constexpr double kWidth = 900;
  constexpr double kRow = 22;
  struct Frame {
    std::string name;
    double start = 0;
    double samples = 0;
    size_t depth = 0;
  };
  // The stacks are sorted, so those that share callers follow each other.
  std::map<std::string, Frame> frames;
  double total = 0;
  size_t deepest = 0;
  for (const auto& [stack, samples] : stacks) {
    std::string path;
    size_t depth = 0;
    for (const std::string& name : split(stack, ';')) {
      path += name + ";";
      frames.try_emplace(path, Frame{name, total, 0, depth}).first->second.samples += samples;
      deepest = std::max(deepest, ++depth);
    }
    total += samples;
  }
  if (total <= 0) return "";
  std::string svg =
      format_text(R"(<svg class="flames" role="img" aria-label="Flame graph" viewBox="0 0 {} {}">)",
                  kWidth, kRow * static_cast<double>(deepest));
  for (const auto& [path, frame] : frames) {
    const std::string label = format_text("{} {:.1f}%", frame.name, 100 * frame.samples / total);
    svg += box(kWidth * frame.start / total, kRow * static_cast<double>(deepest - 1 - frame.depth),
               kWidth * frame.samples / total, kRow - 1,
               frame.name.starts_with("hot") || mentions(path, "[broken stack]") ? "hot" : "warm",
               label, format_text("{}, {} samples", label, short_number(frame.samples)));
  }
  return svg + "</svg>";
}

std::string draw_deviation(const Figure& figure) {
  const double off = figure.measured - figure.expected;
  const bool exact = figure.tolerance <= 0;
  const double band = exact ? 1 : 30;
  const double shift =
      off == 0 ? 0 : std::clamp(exact ? off * 1e9 : band * off / figure.tolerance, -74.0, 74.0);
  return format_text(
      R"(<svg width="160" height="14" aria-hidden="true"><path class="axis" d="M0 7H160"/><rect class="band" x="{}" width="{}" height="14"/><circle class="{}" cx="{:.1f}" cy="7" r="5"/></svg>)",
      80 - band, 2 * band, std::abs(off) <= figure.tolerance ? "pass" : "fail", 80 + shift);
}

}  // namespace pmucheck::html
