#include "os/loader.hpp"

#include "os/windows/calls.hpp"

#include <dagor/text.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::host::os {
namespace {

/// The first library that a file imports and that is nowhere to be found.
std::optional<std::string> missing_import(const std::filesystem::path& file) {
    // This maps it, and runs none of its code.
    HMODULE module = LoadLibraryExW(file.c_str(), nullptr, DONT_RESOLVE_DLL_REFERENCES);
    if (module == nullptr) {
        return std::nullopt;
    }
    const auto* base = reinterpret_cast<const char*>(module);
    const auto* header = reinterpret_cast<const IMAGE_NT_HEADERS64*>(
        base + reinterpret_cast<const IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const DWORD table =
        header->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    std::optional<std::string> missing;
    for (const auto* entry = reinterpret_cast<const IMAGE_IMPORT_DESCRIPTOR*>(base + table);
         table != 0 && entry->Name != 0 && !missing; ++entry) {
        if (HMODULE found = LoadLibraryA(base + entry->Name)) {
            FreeLibrary(found);
        } else {
            missing = base + entry->Name;
        }
    }
    FreeLibrary(module);
    return missing;
}

} // namespace

std::string systems_for(std::string_view /*bytes*/) { return "64-bit Windows for x86-64"; }

std::optional<std::string> diagnose_library(std::string_view bytes) {
    const auto stub = part_at<IMAGE_DOS_HEADER>(bytes, 0);
    const auto header = stub ? part_at<IMAGE_NT_HEADERS64>(bytes, stub->e_lfanew) : std::nullopt;
    if (!header) {
        return cut_short();
    }
    const IMAGE_FILE_HEADER& file = header->FileHeader;
    if (header->Signature != IMAGE_NT_SIGNATURE) {
        return "it is not a shared library of any kind that we know";
    }
    if (file.Machine == IMAGE_FILE_MACHINE_I386) {
        return "it was built for 32-bit Windows; use a 64-bit compiler";
    }
    if (file.Machine != IMAGE_FILE_MACHINE_AMD64) {
        return "it was built for another CPU than x86-64" + build_here();
    }
    if ((file.Characteristics & IMAGE_FILE_DLL) == 0) {
        return "it is a program, not a library" + build_shared();
    }
    const std::uint64_t sections =
        stub->e_lfanew + offsetof(IMAGE_NT_HEADERS64, OptionalHeader) + file.SizeOfOptionalHeader;
    for (std::uint64_t index = 0; index < file.NumberOfSections; ++index) {
        const auto section =
            part_at<IMAGE_SECTION_HEADER>(bytes, sections + index * sizeof(IMAGE_SECTION_HEADER));
        if (!section ||
            std::uint64_t{section->PointerToRawData} + section->SizeOfRawData > bytes.size()) {
            return cut_short();
        }
    }
    return std::nullopt;
}

// Windows gives only a number, so the plain words are found here.
std::string loader_error(const std::error_code& failure, const std::filesystem::path& file) {
    switch (failure.value()) {
    case ERROR_MOD_NOT_FOUND:
        if (const std::optional<std::string> name = missing_import(file)) {
            return "it needs the library " + in_quotes(*name) + ", which is not on the PATH" +
                   build_shared();
        }
        break;
    case ERROR_PROC_NOT_FOUND:
        return "it needs a newer version of a library than the one on the PATH" + build_shared();
    case ERROR_DLL_INIT_FAILED:
    case ERROR_NOACCESS:
        return "the constructor of one of its global variables crashed, or threw";
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_COMMITMENT_LIMIT:
        return "its global variables do not fit in memory; make them smaller, or raise --memory";
    default:
        break;
    }
    return "the system's loader gives error " + std::to_string(failure.value());
}

std::string explain_loader_error(std::string_view message, std::string_view /*loaded_as*/) {
    return std::string(message);
}

} // namespace dagor::host::os
