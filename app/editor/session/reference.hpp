#pragma once

#include <functional>

#include "editor/document/jobs.hpp"
#include "editor/document/watch.hpp"
#include "editor/session/dialogs.hpp"
#include "editor/session/picture.hpp"

namespace scrim::editor {

/// A picture file to match the look to. It is decoded on another thread, and again when the file changes.
class Reference {
public:
    Reference(const gl::Api& gl, Dialogs& dialogs, std::function<void()> wake)
        : gl_(gl), dialogs_(dialogs), picture_(gl), jobs_(std::move(wake)) {}

    /// `opened` runs in poll(), once it is in. A file that fails is refused in a prompt, and the last one stays.
    void open(const std::filesystem::path& file, std::function<void()> opened);
    /// Returns whether there is news.
    bool poll();
    bool isLoading() const { return !jobs_.status().empty(); }

    /// Both are empty until one has opened.
    const std::filesystem::path& file() const { return file_; }
    const Picture& picture() const { return picture_; }
    /// Whether it has a colour, and is not clear, at that point: 0..1 from its top left.
    bool covers(glm::vec2 share) const;

private:
    using Failed = std::function<void(const std::vector<Problem>&)>;

    void load(const std::filesystem::path& file, std::function<void()> loaded, const Failed& failed);

    const gl::Api& gl_;
    Dialogs& dialogs_;
    std::filesystem::path file_;
    Picture picture_;
    std::vector<bool> covered_;  ///< For each pixel, top row first.
    Watch watch_;
    Jobs jobs_;
};

}  // namespace scrim::editor
