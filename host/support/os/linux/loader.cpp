#include "os/loader.hpp"

#include <dagor/text.hpp>

#include <boost/core/demangle.hpp>

#include <dlfcn.h>
#include <elf.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host::os {
namespace {

#if defined(__x86_64__)
constexpr Elf64_Half own_machine = EM_X86_64;
#elif defined(__aarch64__)
constexpr Elf64_Half own_machine = EM_AARCH64;
#else
constexpr Elf64_Half own_machine = EM_NONE; // The loader judges.
#endif

std::string processor_name(Elf64_Half machine) {
    switch (machine) {
    case EM_X86_64:
        return "x86-64";
    case EM_386:
        return "32-bit x86";
    case EM_AARCH64:
        return "ARM64";
    case EM_ARM:
        return "32-bit ARM";
    case EM_RISCV:
        return "RISC-V";
    default:
        return "ELF machine " + std::to_string(machine);
    }
}

/// The text between `before` and the next of `ends`, if `before` is there.
std::optional<std::string> text_after(std::string_view text, std::string_view before,
                                      std::string_view ends) {
    const std::size_t at = text.find(before);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    text.remove_prefix(at + before.size());
    return std::string(text.substr(0, text.find_first_of(ends)));
}

/// The newest version of a library that a binary names, as `GLIBC_2.34` does. Empty for none.
std::string newest_version(std::string_view bytes, std::string_view prefix) {
    std::pair<std::vector<int>, std::string> newest;
    for (std::size_t at = 0; (at = bytes.find(prefix, at)) != bytes.npos;) {
        at += prefix.size();
        const std::string_view version =
            bytes.substr(at, bytes.find_first_not_of("0123456789.", at) - at);
        std::vector<int> numbers;
        for (const std::string_view number : split(version, '.')) {
            numbers.push_back(parse_integer<int>(number).value_or(0));
        }
        newest = std::max(newest, {numbers, std::string(version)});
    }
    return newest.second;
}

} // namespace

std::string systems_for(std::string_view bytes) {
    const auto header = part_at<Elf64_Ehdr>(bytes, 0);
    std::string text = "Linux (WSL too) for " + processor_name(header ? header->e_machine : 0);
    const std::string c = newest_version(bytes, "GLIBC_");
    const std::string cpp = newest_version(bytes, "GLIBCXX_");
    text += c.empty() ? "" : ", with glibc " + c + " or later";
    return text + (cpp.empty() ? "" : ", and a libstdc++ that has GLIBCXX_" + cpp);
}

std::optional<std::string> diagnose_library(std::string_view bytes) {
    const auto header = part_at<Elf64_Ehdr>(bytes, 0);
    if (!header) {
        return cut_short();
    }
    if (own_machine != EM_NONE &&
        (header->e_machine != own_machine || header->e_ident[EI_CLASS] != ELFCLASS64)) {
        return "it was built for another CPU (" + processor_name(header->e_machine) + ", not " +
               processor_name(own_machine) + ")" + build_here();
    }
    if (header->e_type == ET_REL) {
        return "it is an object file, made with -c" + build_shared();
    }
    bool is_program = header->e_type == ET_EXEC;
    for (std::uint64_t index = 0; index < header->e_phnum; ++index) {
        const auto segment =
            part_at<Elf64_Phdr>(bytes, header->e_phoff + index * sizeof(Elf64_Phdr));
        if (!segment || segment->p_offset > bytes.size() ||
            segment->p_filesz > bytes.size() - segment->p_offset) {
            return cut_short();
        }
        is_program = is_program || segment->p_type == PT_INTERP;
    }
    if (is_program) {
        return "it is a program, not a library" + build_shared();
    }
    // The table of sections comes last, so it is the first thing to go.
    if (header->e_shoff + std::uint64_t{header->e_shnum} * header->e_shentsize > bytes.size()) {
        return cut_short();
    }
    return std::nullopt;
}

std::string loader_error(const std::error_code& /*failure*/,
                         const std::filesystem::path& /*file*/) {
    const char* message = dlerror();
    return message != nullptr ? message : "the loader gave no reason";
}

std::string explain_loader_error(std::string_view message, std::string_view loaded_as) {
    if (const auto symbol = text_after(message, "undefined symbol: ", ",")) {
        return "it uses " + in_quotes(boost::core::demangle(symbol->c_str()), 400) +
               ", which nothing defines; write its body, or compile the file that has it too";
    }
    if (const auto version = text_after(message, "version `", "'")) {
        const bool of_c = version->starts_with("GLIBC_");
        if (of_c || version->starts_with("GLIBCXX_") || version->starts_with("CXXABI_")) {
            return std::string("it needs a newer ") + (of_c ? "glibc" : "libstdc++") +
                   " than this machine has (" + *version + ")" + build_here() +
                   (of_c ? "" : ", or with -static-libstdc++");
        }
    }
    const std::string_view subject = message.substr(0, message.find(": "));
    if (subject != loaded_as &&
        message.find("cannot open shared object") != std::string_view::npos) {
        return "it needs the library " + in_quotes(subject) +
               ", which is not among this machine's system libraries; link that statically";
    }
    if (message.find("failed to map segment") != std::string_view::npos ||
        message.find("cannot map zero-fill") != std::string_view::npos) {
        return "its global variables do not fit in memory; make them smaller, or raise --memory";
    }
    message.remove_prefix(subject == loaded_as ? std::min(subject.size() + 2, message.size()) : 0);
    return "the system's loader says: " + std::string(message);
}

} // namespace dagor::host::os
