# cmake -P Embed.cmake OUTPUT FILE... writes the source of assets(), which gives those files.

set(entries "")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(place RANGE 4 ${last})
  get_filename_component(name "${CMAKE_ARGV${place}}" NAME)
  file(READ "${CMAKE_ARGV${place}}" text)
  string(APPEND entries "        {\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()

file(WRITE "${CMAKE_ARGV3}" "#include \"pages/assets.hpp\"

std::span<const dagor::host::Asset> dagor::host::assets() {
    static constexpr Asset all[]{
${entries}    };
    return all;
}
")
