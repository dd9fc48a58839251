#include "view/gfx/sprite_sheet.hpp"

#include "assets/assets.hpp"
#include "view/gfx/canvas.hpp"

#include <stdexcept>

namespace broadside::view {
namespace {

using Words = std::vector<std::string_view>;

Words words_in(std::string_view line) {
    constexpr std::string_view blanks = " \t\r";
    Words words;
    for (auto start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
        const auto end = line.find_first_of(blanks, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(blanks, end);
    }
    return words;
}

class SheetReader {
public:
    explicit SheetReader(std::map<std::string, Image, std::less<>>& sprites) : sprites_(sprites) {}

    void read(const Words& line) {
        if (line.empty() || line.front().starts_with('#')) {
            return;
        }
        const auto rest = std::span(line).subspan(1);
        if (line.front() == "colours") {
            define_colours(rest);
        } else if (line.front() == "sprites") {
            begin_sprites(rest);
        } else {
            add_rows(line);
        }
    }

private:
    void define_colours(std::span<const std::string_view> pairs) {
        for (const std::string_view pair : pairs) {
            const auto colour = pair.find('=') == 1 ? colour_named(pair.substr(2)) : std::nullopt;
            if (!colour) {
                throw std::runtime_error("'" + std::string(pair) + "' is not a character, '=' and a colour's name");
            }
            colours_[pair.front()] = *colour;
        }
    }

    void begin_sprites(std::span<const std::string_view> names) {
        open_.clear();
        for (const std::string_view name : names) {
            const auto [entry, fresh] = sprites_.try_emplace(std::string(name));
            if (!fresh) {
                throw std::runtime_error("there are two sprites called '" + entry->first + "'");
            }
            open_.push_back(&entry->second);
        }
    }

    void add_rows(const Words& rows) {
        if (rows.size() != open_.size()) {
            throw std::runtime_error("expected a row for each name on the 'sprites' line above");
        }
        for (std::size_t index = 0; index < rows.size(); ++index) {
            add_row(*open_[index], rows[index]);
        }
    }

    void add_row(Image& sprite, std::string_view row) const {
        const int width = static_cast<int>(row.size());
        if (sprite.height() > 0 && width != sprite.width()) {
            throw std::runtime_error("'" + std::string(row) + "' is not as wide as the row above it");
        }
        sprite = cropped(sprite, {0, 0, width, sprite.height() + 1});
        Colour* pixel = sprite.row(sprite.height() - 1);
        for (const char character : row) {
            const auto colour = colours_.find(character);
            if (colour == colours_.end()) {
                throw std::runtime_error("'" + std::string(row) + "' has a character with no colour");
            }
            *pixel++ = colour->second;
        }
    }

    std::map<std::string, Image, std::less<>>& sprites_;
    std::map<char, Colour> colours_{{'.', Colour::clear}};
    std::vector<Image*> open_;
};

} // namespace

SpriteSheet::SpriteSheet(std::string_view text, std::string_view source) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    SheetReader reader(sprites_);
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        try {
            reader.read(words_in(text.substr(0, text[end - 1] == '\n' ? end - 1 : end)));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(std::string(source) + ", line " + std::to_string(line) + ": " + error.what());
        }
        text.remove_prefix(end);
    }
}

SpriteSheet SpriteSheet::load(std::string_view path) {
    return {assets::file(path), path};
}

const Image& SpriteSheet::operator[](std::string_view name) const {
    const auto found = sprites_.find(name);
    if (found == sprites_.end()) {
        throw std::runtime_error("there is no sprite called '" + std::string(name) + "'");
    }
    return found->second;
}

} // namespace broadside::view
