#pragma once

#include "editor/session/captures.hpp"
#include "editor/session/exports.hpp"
#include "editor/session/family_grid.hpp"
#include "editor/session/files.hpp"
#include "editor/session/live_map.hpp"
#include "editor/session/live_readability.hpp"

namespace scrim::editor {

/// The editor without its window: the document, and all that is shown but not saved. Only the frame loop and the shell
/// hold it whole. A panel or a tool is given the parts that it uses.
struct Session {
    /// An OpenGL 3.3 context must be current.
    Session(const Document::Options& options, Preferences& preferences, gl::Loader loader)
        : preferences(preferences),
          document(options),
          preview(document, dialogs, preferences, loader, options.wake),
          audits(options.wake),
          family(document, preferences, options.wake),
          exports(document, family, files, dialogs, preferences, options),
          map(document, preview, dialogs, options.wake),
          captures(document, preview, files, dialogs, preferences, options.wake) {
        document.landing = [this] { return Landing{preview.lookedAt(), this->preferences.snapMetres}; };
    }

    Preferences& preferences;
    Dialogs dialogs;
    Document document;
    Selection selection{document};
    Files files{document, selection, dialogs, preferences};
    Preview preview;
    LiveRails rails{document, preview};
    BackgroundAudits audits;
    LiveReadability readability{document, preview, audits};
    Family family;
    FamilyGrid grid{document, family, preview, audits, files, dialogs};
    Exports exports;
    LiveMap map;
    Captures captures;
    bool quitting = false;

    /// Takes in news from the disk and from other threads. Returns whether there is any.
    bool poll() {
        bool news = document.poll();
        news |= audits.poll();
        news |= family.poll();
        news |= exports.poll();
        news |= preview.comparison.poll();
        news |= captures.poll();
        return map.poll() || news;
    }

    /// Carries what has changed in the document to the other parts. Cheap when nothing has.
    void follow(bool dragging) {
        selection.follow();
        preview.follow();
        files.follow(dragging);
    }

    /// A picture by itself may be meant either way, so that is asked.
    void drop(const FileList& dropped) {
        if (dropped.size() != 1 || !hasExtensionOf(FileKind::Image, dropped.front())) return files.open(dropped);
        dialogs.ask(
            {.title = "What is this picture for?",
             .body = io::toUtf8(dropped.front().filename()) +
                     " can be a reference to match the look to, or a sprite that stands on the stage.",
             .answers = {{"Compare with it", [this, dropped] { preview.comparison.withPicture(dropped.front()); }},
                         {"Add as a sprite", [this, dropped] { files.open(dropped); }},
                         {"Cancel", {}}}});
    }

    void quit() {
        captures.guardUnfinished([this] {
            files.guardUnsaved(Files::AtRisk::Both, [this] {
                if (!exports.endLive()) return;
                document.discardUnsaved();
                quitting = true;
            });
        });
    }
};

}  // namespace scrim::editor
