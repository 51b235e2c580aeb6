#pragma once

#include <set>

#include "reports/reports.h"
#include "reports/summary.h"

namespace pmucheck {

// Many results, as boards by kernels. It keeps little of each, so that thousands fit.
class Matrix {
 public:
  enum class Columns : uint8_t { kernel, label };

  // The worst of the results of one board in one column.
  struct Cell {
    ExitCode code = kExitPassed;
    Strings files;
    size_t as_bad = 0;  // how many of them have that code
    Strings causes;     // why they failed, or are undecided
    Strings known;
    Strings warnings;
    bool partial = true;  // --only or --skip has left checks out of each of them
    // Checks are given by their numbers in the matrix.
    std::map<std::string, std::set<size_t>> checks_with;  // each of those codes
    std::vector<bool> passed;

    // "FAIL", "pass (known)", "pass (partial)", "UNDECIDED (1 of 3)"
    std::string outcome() const;
    ExitCode tone() const { return code == kExitPassed && !known.empty() ? kExitUndecided : code; }
  };

  // A cause or a warning that is new to some boards in one column, or that is gone from there on.
  struct Change {
    std::string column;
    std::string code;
    bool came = false;
    bool is_warning = false;
    Strings boards;
  };

  explicit Matrix(Columns by) : by_(by) {}

  void add(const std::string& file, const Run& run);

  // Those that fail first.
  Strings boards() const;
  // Oldest first: kernels by their versions, and labels by their first dates.
  Strings columns() const;
  // Null where there is no result.
  const Cell* cell(const std::string& board, const std::string& column) const;
  // What came before what went, and the newest column first.
  std::vector<Change> changes() const;
  // Each cause once, with where it occurs. Its details are from the first result that has it.
  Cards causes() const;
  std::string headline() const;
  std::string bottom_line() const;
  ExitCode exit_code() const;

 private:
  void remember(Card card, const std::string& file, const std::string& board,
                const std::string& column);
  void note_checks(const Run& run, Cell& cell);
  Row places_of(const std::string& code, bool known) const;

  Columns by_;
  size_t results_ = 0;
  std::map<std::string, size_t> check_numbers_;
  std::map<std::string, std::map<std::string, Cell>> cells_;
  std::map<std::string, std::pair<std::string, size_t>> first_in_column_;  // its date and its rank
  std::map<std::pair<Card::Kind, std::string>, Card> cards_;
};

// A check for each cell.
Run as_run(const Matrix& matrix);
std::string as_text(const Matrix& matrix, const TextStyle& style);
std::string as_json(const Matrix& matrix);
std::string as_markdown(const Matrix& matrix);
std::string as_html(const Matrix& matrix);

}  // namespace pmucheck
