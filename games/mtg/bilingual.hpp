// Texts that a scene has in two languages. The terminal takes the English.
#pragma once

#include <string>

namespace dagor::mtg {

struct Bilingual {
    std::string english;
    std::string spanish;

    /// As a text of a scene, from which a page takes its reader's language.
    std::string tagged() const {
        return english == spanish ? english : english + "\n[es] " + spanish;
    }

    /// Adds a part at the end, after the separator unless it is the first.
    void append(const Bilingual& part, const char* separator) {
        if (!part.english.empty()) {
            english += (english.empty() ? "" : separator) + part.english;
            spanish += (spanish.empty() ? "" : separator) + part.spanish;
        }
    }
};

} // namespace dagor::mtg
