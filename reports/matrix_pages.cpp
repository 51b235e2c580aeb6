// A matrix in each format but JSON.
#include "core/version.h"
#include "reports/html.h"
#include "reports/markdown.h"
#include "reports/matrix.h"
#include "reports/page.h"

namespace pmucheck {
namespace {

constexpr const char* kChangesTitle = "What changed";

Strings describe_changes(const Matrix& matrix) {
  Strings texts;
  for (const Matrix::Change& change : matrix.changes())
    texts.push_back(format_text("{} with {}: {}{}, on {}", change.came ? "New" : "Gone",
                                change.column, change.is_warning ? "the warning " : "", change.code,
                                join_some(change.boards, 8)));
  return texts;
}

// As many columns side by side as fit, and the rest below them.
void write_grid(Page& page, const Matrix& matrix) {
  constexpr size_t kGap = 2;
  using Line = std::vector<std::pair<std::string, Page::Colour>>;
  const Strings boards = matrix.boards();
  Line names = {{"", Page::Colour::none}};
  for (const std::string& board : boards)
    names.emplace_back(printable_line(board), Page::Colour::none);
  const auto width_of = [](const Line& column) {
    size_t width = 0;
    for (const auto& [text, colour] : column) width = std::max(width, text.size());
    return width + kGap;
  };
  std::vector<std::vector<Line>> blocks;
  size_t used = Page::kWidth;
  for (const std::string& name : matrix.columns()) {
    Line column = {{printable_line(name), Page::Colour::bold}};
    for (const std::string& board : boards) {
      const Matrix::Cell* cell = matrix.cell(board, name);
      column.emplace_back(cell ? cell->outcome() : "-",
                          cell ? colour_of(cell->tone()) : Page::Colour::none);
    }
    if (used + width_of(column) > Page::kWidth) {
      blocks.push_back({names});
      used = width_of(names);
    }
    used += width_of(column);
    blocks.back().push_back(std::move(column));
  }
  for (std::vector<Line>& block : blocks) {
    std::vector<Line> rows(names.size());
    for (Line& column : block) {
      const size_t width = &column == &block.back() ? 0 : width_of(column);
      for (size_t row = 0; row < rows.size(); ++row)
        rows[row].emplace_back(format_text("{:{}}", column[row].first, width), column[row].second);
    }
    page.gap();
    for (const Line& row : rows) page.cells(row);
  }
}

std::string html_cell(const Matrix::Cell* cell) {
  if (!cell) return "<td></td>";
  std::string codes;
  for (const std::string& code : cell->causes) codes += "<code>" + html::escape(code) + "</code>";
  return format_text(R"(<td class="{}" title="{}">{}{}</td>)", html::style_of(cell->tone()),
                     html::escape(join_some(cell->files, 8)), cell->outcome(), codes);
}

}  // namespace

Run as_run(const Matrix& matrix) {
  Run run;
  run.command = "matrix";
  run.version = version();
  run.verdict = {matrix.bottom_line()};
  const Strings columns = matrix.columns();
  for (const std::string& board : matrix.boards()) {
    for (const std::string& column : columns) {
      const Matrix::Cell* cell = matrix.cell(board, column);
      if (!cell) continue;
      Result& result = run.results.emplace_back();
      result.identify(column);
      result.input = board;
      result.status = cell->code == kExitPassed      ? Status::pass
                      : cell->code == kExitUndecided ? Status::error
                                                     : Status::fail;
      result.summary = cell->causes.empty() ? cell->outcome() : join(cell->causes);
    }
  }
  return run;
}

std::string as_text(const Matrix& matrix, const TextStyle& style) {
  Page page(style);
  page.line(matrix.bottom_line(), colour_of(matrix.exit_code()));
  page.line(matrix.headline(), Page::Colour::bold);
  page.list(kChangesTitle, describe_changes(matrix));
  write_grid(page, matrix);
  for (const Card& card : matrix.causes()) page.card(card);
  page.gap();
  page.line(matrix.bottom_line(), colour_of(matrix.exit_code()));
  return page.take();
}

std::string as_markdown(const Matrix& matrix) {
  Markdown page(matrix.headline(), matrix.bottom_line(), matrix.exit_code());
  page.list(kChangesTitle, describe_changes(matrix));
  const Strings columns = matrix.columns();
  std::vector<Strings> rows = {columns};
  rows[0].insert(rows[0].begin(), "Board");
  for (const std::string& board : matrix.boards()) {
    Strings& row = rows.emplace_back(Strings{board});
    for (const std::string& column : columns) {
      const Matrix::Cell* cell = matrix.cell(board, column);
      row.push_back(cell ? format_text("{}{} {}", Markdown::sign_of(cell->tone()), cell->outcome(),
                                       join_some(cell->causes, 2))
                         : "");
    }
  }
  page.table(rows);
  page.cards(matrix.causes());
  return page.take();
}

std::string as_html(const Matrix& matrix) {
  const Strings columns = matrix.columns();
  std::string head = "<th>Board</th>";
  for (const std::string& column : columns) head += "<th>" + html::escape(column) + "</th>";
  std::string rows;
  for (const std::string& board : matrix.boards()) {
    rows += "<tr><th>" + html::escape(board) + "</th>";
    for (const std::string& column : columns) rows += html_cell(matrix.cell(board, column));
    rows += "</tr>\n";
  }
  return html::page(matrix.headline(), matrix.bottom_line(), matrix.exit_code(),
                    html::titled(kChangesTitle, html::list_of(describe_changes(matrix))) +
                        "<div class=\"matrix\">" + html::table_of(head, rows) + "</div>\n" +
                        html::titled("Causes", html::cards(matrix.causes())));
}

}  // namespace pmucheck
