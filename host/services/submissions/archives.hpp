// Zip files and other archives, through libarchive in a confined process.
#pragma once

#include "base/file_store.hpp"
#include "os/sandbox.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace dagor::host {

/// TooLarge is past `most_bytes`, or over a minute.
enum class Unpacked : std::uint8_t { Whole, Damaged, TooLarge };

/// Unpacks as much as can be read.
Unpacked unpack_archive(std::string_view bytes, const fs::path& folder, std::size_t most_bytes,
                        os::Protections protections);

/// The bytes of a zip file that holds these files. It works in a scratch folder of the store's.
std::string make_zip(const Files& files, const FileStore& store);

} // namespace dagor::host
