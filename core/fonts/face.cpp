#include "fonts/face.hpp"

#include <algorithm>
#include <list>
#include <mutex>
#include <string>

#include "embedded_fonts.hpp"
#include "fonts/system_fonts.hpp"
#include "io/file.hpp"
#include "scrim/problem.hpp"

namespace scrim::fonts {
namespace {

std::string readFontFile(const std::filesystem::path& file) {
    try {
        return io::readFile(file, 128 << 20);
    } catch (const Error&) {
        return {};
    }
}

struct InstalledFace {
    explicit InstalledFace(const SystemFont& font)
        : font(font), bytes(readFontFile(font.file)), face(bytes, font.index) {}

    SystemFont font;
    std::string bytes;
    Face face;
};

}  // namespace

Face::Face(std::string_view file, int index) : file_(file), index_(index) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = file.size() > 16 ? stbtt_GetFontOffsetForIndex(bytes, index) : -1;
    readable_ = offset >= 0 && stbtt_InitFont(&info_, bytes, offset) != 0;
}

bool Face::has(char32_t letter) const {
    return readable_ && stbtt_FindGlyphIndex(&info_, static_cast<int>(letter)) != 0;
}

const Face& regular() {
    static const Face face(embedded::interRegular, 0);
    return face;
}

const Face& semibold() {
    static const Face face(embedded::interSemibold, 0);
    return face;
}

const Face& icons() {
    static const Face face(embedded::forkawesomeWebfont, 0);
    return face;
}

const Face* systemFaceFor(char32_t letter) {
    static std::mutex mutex;
    static std::list<InstalledFace> read;
    const std::lock_guard lock(mutex);
    for (const InstalledFace& each : read) {
        if (each.face.has(letter)) return &each.face;
    }
    for (const SystemFont& font : systemFontsFor(letter)) {
        const bool tried = std::any_of(read.begin(), read.end(), [&](const auto& each) { return each.font == font; });
        if (!tried && read.emplace_back(font).face.has(letter)) return &read.back().face;
    }
    return nullptr;
}

}  // namespace scrim::fonts
