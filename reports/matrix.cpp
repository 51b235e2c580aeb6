#include "reports/matrix.h"

#include <cstring>

namespace pmucheck {
namespace {

constexpr const char* kNoKernel = "unknown kernel";
constexpr const char* kNoLabel = "no label";

int badness(ExitCode code) {
  if (code == kExitPassed) return 0;
  return code == kExitUndecided ? 1 : 2;
}

// Boards without a board file share a name.
std::string board_of(const Target& target) {
  return target.board.starts_with(Target::kGeneric) && !target.model.empty() ? target.model
                                                                             : target.board;
}

// 6.9 is before 6.10, and 6.10-rc1 is before 6.10.
bool is_older_release(const std::string& one, const std::string& other) {
  const auto key = [](const std::string& release) {
    const size_t end = std::min(release.find_first_not_of("0123456789."), release.size());
    const std::string rest = release.substr(end);
    return release.substr(0, end) + (rest.starts_with("-rc") ? "!" : "#") + rest;
  };
  return strverscmp(key(one).c_str(), key(other).c_str()) < 0;
}

// Follows one board's causes, or its warnings, from column to column.
class CodeHistory {
 public:
  explicit CodeHistory(bool of_warnings) : of_warnings_(of_warnings) {}

  // Each code that came or went with this cell, and true for one that went.
  std::map<std::string, bool> advance_to(const Matrix::Cell& cell) {
    const Strings& codes = of_warnings_ ? cell.warnings : cell.causes;
    std::map<std::string, bool> changes;
    for (const std::string& code : codes) {
      if (previous_ && !last_seen_.contains(code) && !contains(previous_->known, code))
        changes[code] = false;
      last_seen_[code] = &cell;
    }
    for (const auto& [code, seen] : last_seen_) {
      if (seen != &cell && !contains(cell.known, code) && is_shown_gone(code, *seen, cell))
        changes[code] = true;
    }
    for (const auto& [code, went] : changes) {
      if (went) last_seen_.erase(code);
    }
    previous_ = &cell;
    return changes;
  }

 private:
  // Only a pass of the checks that had it shows that: they may have been blocked, or left out.
  static bool is_shown_gone(const std::string& code, const Matrix::Cell& then,
                            const Matrix::Cell& now) {
    if (!then.checks_with.contains(code)) return now.code == kExitPassed;
    const std::set<size_t>& checks = then.checks_with.at(code);
    return std::all_of(checks.begin(), checks.end(), [&](size_t check) {
      return check < now.passed.size() && now.passed[check];
    });
  }

  bool of_warnings_;
  const Matrix::Cell* previous_ = nullptr;
  std::map<std::string, const Matrix::Cell*> last_seen_;
};

// An undecided run need not have a finding.
Card card_for_gaps(const Run& run) {
  Strings gaps;
  for (const Result& result : with_end_mark(run)) {
    if (result.status == Status::error) add_once(gaps, result.summary);
  }
  return {Card::Kind::undecided,
          "env.complete",
          "",
          "Not everything could be tested",
          {{"saw", join_some(gaps, 3)}}};
}

}  // namespace

std::string Matrix::Cell::outcome() const {
  constexpr const char* kWords[] = {"pass", "UNDECIDED", "FAIL"};
  Strings remarks;
  if (code == kExitPassed && !known.empty()) remarks.emplace_back("known");
  if (code != kExitPassed && as_bad < files.size())
    remarks.push_back(format_text("{} of {}", as_bad, files.size()));
  if (partial) remarks.emplace_back("partial");
  return kWords[badness(code)] + (remarks.empty() ? "" : " (" + join(remarks) + ")");
}

void Matrix::remember(Card card, const std::string& file, const std::string& board,
                      const std::string& column) {
  Cell& cell = cells_[board][column];
  add_once(card.kind == Card::Kind::known ? cell.known : cell.causes, card.code);
  card.subjects.clear();
  card.rows.insert(card.rows.begin(),
                   {"from", format_text("{}, of {} with {}", file, board, column)});
  cards_.try_emplace({card.kind, card.code}, card);
}

void Matrix::note_checks(const Run& run, Cell& cell) {
  cell.partial = cell.partial && run.partial;
  for (const Result& result : run.results) {
    const size_t number =
        check_numbers_.try_emplace(result.id, check_numbers_.size()).first->second;
    cell.passed.resize(check_numbers_.size());
    if (result.status == Status::pass) cell.passed[number] = true;
    for (const Finding& finding : result.findings) {
      if (finding.severity != Severity::note) cell.checks_with[finding.code].insert(number);
      if (finding.is_warning() && result.known_issue.empty()) add_once(cell.warnings, finding.code);
    }
  }
}

void Matrix::add(const std::string& file, const Run& run) {
  const std::string board = board_of(run.target);
  std::string column = by_ == Columns::kernel ? run.target.kernel : run.label;
  if (column.empty()) column = by_ == Columns::kernel ? kNoKernel : kNoLabel;
  auto& first = first_in_column_.try_emplace(column, run.date, results_++).first->second;
  first.first = std::min(first.first, run.date);
  Cell& cell = cells_[board][column];
  cell.files.push_back(file);
  note_checks(run, cell);
  const ExitCode code = pmucheck::exit_code(run);
  if (badness(code) > badness(cell.code)) {
    cell.code = code;
    cell.as_bad = 0;
  }
  if (code == cell.code) ++cell.as_bad;
  Cards cards = cards_of(group_causes(run), Card::Kind::fail);
  if (code != kExitFault) {
    for (Card& card : cards_of(undecided_and_warnings(run).first, Card::Kind::undecided))
      cards.push_back(std::move(card));
  }
  if (code == kExitUndecided && std::none_of(cards.begin(), cards.end(), [](const Card& card) {
        return card.kind == Card::Kind::undecided;
      }))
    cards.push_back(card_for_gaps(run));
  for (Card& card : cards) remember(std::move(card), file, board, column);
}

Strings Matrix::boards() const {
  std::vector<std::pair<int, std::string>> ranked;
  for (const auto& [board, row] : cells_) {
    int worst = 0;
    for (const auto& [column, cell] : row) worst = std::max(worst, badness(cell.code));
    ranked.emplace_back(-worst, board);
  }
  std::sort(ranked.begin(), ranked.end());
  Strings names;
  for (auto& [rank, board] : ranked) names.push_back(std::move(board));
  return names;
}

Strings Matrix::columns() const {
  Strings names;
  for (const auto& [name, first] : first_in_column_) names.push_back(name);
  std::sort(names.begin(), names.end(), [&](const std::string& one, const std::string& other) {
    if (by_ == Columns::label) return first_in_column_.at(one) < first_in_column_.at(other);
    return one != kNoKernel && (other == kNoKernel || is_older_release(one, other));
  });
  return names;
}

const Matrix::Cell* Matrix::cell(const std::string& board, const std::string& column) const {
  const auto& row = cells_.at(board);
  return row.contains(column) ? &row.at(column) : nullptr;
}

std::vector<Matrix::Change> Matrix::changes() const {
  const Strings order = columns();
  // By whether it went, whether it is a warning, how many columns are newer, and the code.
  std::map<std::tuple<bool, bool, size_t, std::string>, Strings> found;
  for (const auto& [board, row] : cells_) {
    for (const bool of_warnings : {false, true}) {
      CodeHistory history(of_warnings);
      for (size_t at = 0; at < order.size(); ++at) {
        const Cell* now = cell(board, order[at]);
        if (!now) continue;
        for (const auto& [code, went] : history.advance_to(*now))
          found[{went, of_warnings, order.size() - at, code}].push_back(board);
      }
    }
  }
  std::vector<Change> all;
  for (auto& [key, names] : found) {
    const auto& [went, is_warning, newer, code] = key;
    all.push_back({order[order.size() - newer], code, !went, is_warning, std::move(names)});
  }
  return all;
}

// Columns with the same boards share a line.
Row Matrix::places_of(const std::string& code, bool known) const {
  std::vector<std::pair<Strings, Strings>> places;
  for (const std::string& column : columns()) {
    Strings having;
    for (const auto& [board, row] : cells_) {
      const Cell* one = cell(board, column);
      if (one && contains(known ? one->known : one->causes, code)) having.push_back(board);
    }
    if (having.empty()) continue;
    auto same = std::find_if(places.begin(), places.end(),
                             [&](const auto& place) { return place.first == having; });
    if (same == places.end()) same = places.insert(same, {having, {}});
    same->second.push_back(column);
  }
  Strings texts;
  for (const auto& [names, where] : places)
    texts.push_back(format_text("{} with {}", join(names), join(where)));
  return {"boards", join(texts, "\n")};
}

Cards Matrix::causes() const {
  Cards all;
  for (const auto& [key, card] : cards_) {
    Rows& rows = all.emplace_back(card).rows;
    rows.insert(rows.begin(), places_of(card.code, card.kind == Card::Kind::known));
  }
  const std::vector<Change> changed = changes();
  const auto rank = [&](const Card& card) {
    const auto came = std::find_if(changed.begin(), changed.end(), [&](const Change& change) {
      return change.came && !change.is_warning && change.code == card.code;
    });
    return std::tuple(card.kind != Card::Kind::fail, card.kind == Card::Kind::known, came);
  };
  std::stable_sort(all.begin(), all.end(),
                   [&](const Card& one, const Card& other) { return rank(one) < rank(other); });
  return all;
}

std::string Matrix::headline() const {
  return format_text("{} by {}, from {}", plural(cells_.size(), "board"),
                     plural(first_in_column_.size(), by_ == Columns::kernel ? "kernel" : "label"),
                     plural(results_, "result"));
}

ExitCode Matrix::exit_code() const {
  ExitCode worst = kExitPassed;
  for (const auto& [board, row] : cells_) {
    for (const auto& [column, cell] : row)
      worst = badness(cell.code) > badness(worst) ? cell.code : worst;
  }
  return worst;
}

std::string Matrix::bottom_line() const {
  const ExitCode worst = exit_code();
  const auto count_of = [&](Card::Kind kind) {
    return static_cast<size_t>(std::count_if(cards_.begin(), cards_.end(), [&](const auto& entry) {
      return entry.second.kind == kind;
    }));
  };
  const size_t known = count_of(Card::Kind::known);
  const std::string rest = known == 0 ? "" : ", apart from " + plural(known, "known issue");
  if (worst == kExitPassed) return "PASSED: no fault on any board" + rest + ".";
  Strings bad_boards;
  Strings bad_columns;
  for (const std::string& column : columns()) {
    for (const auto& [board, row] : cells_) {
      if (!row.contains(column) || row.at(column).code != worst) continue;
      add_once(bad_boards, board);
      add_once(bad_columns, column);
    }
  }
  const std::string where = format_text("{} of {}, with {}", bad_boards.size(),
                                        plural(cells_.size(), "board"), join_some(bad_columns, 3));
  if (worst == kExitUndecided)
    return format_text("UNDECIDED: no fault was found, but not everything could be tested on {}.",
                       where);
  return format_text("FAILED: {} on {}{}.", plural(count_of(Card::Kind::fail), "root cause"), where,
                     rest);
}

}  // namespace pmucheck
