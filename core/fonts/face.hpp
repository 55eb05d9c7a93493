// The fonts of the editor and of what it saves: the built-in ones, and the system's for any letter that those lack.
#pragma once

#include <stb_truetype.h>

#include <string_view>

namespace scrim::fonts {

/// Those that the functions below give last as long as the process, and any thread may use them.
class Face {
public:
    /// `file` must outlive it. One that cannot be read, such as one of coloured bitmaps, has no letters.
    Face(std::string_view file, int index);

    bool has(char32_t letter) const;
    std::string_view file() const { return file_; }
    /// In a collection.
    int index() const { return index_; }
    const stbtt_fontinfo* info() const { return &info_; }

private:
    std::string_view file_;
    int index_;
    stbtt_fontinfo info_{};
    bool readable_ = false;
};

const Face& regular();
const Face& semibold();
const Face& icons();
/// Null if no installed font has the letter. One that has been given before comes first, so that a name is of one
/// style.
const Face* systemFaceFor(char32_t letter);

}  // namespace scrim::fonts
