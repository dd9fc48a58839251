#include "view/gfx/sprite_sheet.hpp"

#include "assets/assets.hpp"
#include "assets/lines.hpp"

#include <stdexcept>

namespace broadside::view {
namespace {

class SheetReader {
public:
    explicit SheetReader(std::map<std::string, Image, std::less<>>& sprites) : sprites_(sprites) {}

    void read(assets::Line line) {
        if (line.front() == "colours") {
            define_colours(line.subspan(1));
        } else if (line.front() == "sprites") {
            begin_sprites(line.subspan(1));
        } else {
            add_rows(line);
        }
    }

private:
    void define_colours(assets::Line pairs) {
        for (const std::string_view pair : pairs) {
            const auto colour = pair.find('=') == 1 ? colour_named(pair.substr(2)) : std::nullopt;
            if (!colour) {
                throw std::runtime_error("'" + std::string(pair) + "' is not a character, '=' and a colour's name");
            }
            colours_[pair.front()] = *colour;
        }
    }

    void begin_sprites(assets::Line names) {
        open_.clear();
        for (const std::string_view name : names) {
            const auto [entry, fresh] = sprites_.try_emplace(std::string(name));
            if (!fresh) {
                throw std::runtime_error("there are two sprites called '" + entry->first + "'");
            }
            open_.push_back(&entry->second);
        }
    }

    void add_rows(assets::Line rows) {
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
    SheetReader reader(sprites_);
    assets::read_lines(source, text, [&](assets::Line line) { reader.read(line); });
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
