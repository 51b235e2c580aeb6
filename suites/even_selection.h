#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace pmucheck {

// Of any number of items, at most so many, evenly spread. Whenever it is full, it drops every other
// one, and then takes half as many.
template <class Item>
class EvenSelection {
 public:
  explicit EvenSelection(size_t most) : most_(most) {}

  // `make` is called only for an item that is taken.
  template <class Make>
  void offer(const Make& make) {
    if (offered_++ % stride_ != 0) return;
    items_.push_back(make());
    if (items_.size() < most_) return;
    for (size_t kept = 1; 2 * kept < items_.size(); ++kept)
      items_[kept] = std::move(items_[2 * kept]);
    items_.resize((items_.size() + 1) / 2);
    stride_ *= 2;
  }

  const std::vector<Item>& items() const { return items_; }
  uint64_t offered() const { return offered_; }

 private:
  size_t most_;
  std::vector<Item> items_;
  uint64_t offered_ = 0;
  uint64_t stride_ = 1;
};

}  // namespace pmucheck
