#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace broadside {

/// A list with room for `Capacity` items that never allocates, so a value holding one copies cheaply.
template <class Item, std::size_t Capacity>
class FixedList {
public:
    /// False, with nothing added, when the list is full.
    constexpr bool push_back(const Item& item) {
        if (full()) {
            return false;
        }
        items_[size_++] = item;
        return true;
    }

    /// Keeps the order of what is left.
    constexpr void erase_if(auto unwanted) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    constexpr void clear() { size_ = 0; }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

    constexpr Item& operator[](std::size_t index) { return items_[index]; }
    constexpr const Item& operator[](std::size_t index) const { return items_[index]; }
    constexpr Item* begin() { return items_.data(); }
    constexpr Item* end() { return items_.data() + size_; }
    [[nodiscard]] constexpr const Item* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

} // namespace broadside
