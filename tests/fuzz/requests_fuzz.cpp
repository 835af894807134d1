// What Beast leaves for us to read in an HTTP request. The first line is a header's value, and the
// rest is the body.
#include "http/form.hpp"
#include "http/guards.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

void fuzz(std::string_view bytes) {
    using namespace dagor::host;
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    const std::string value(bytes.substr(0, end));
    const HttpRequest request{
        .headers = {{"Authorization", value}, {"Cookie", value}, {"X-Forwarded-For", value}},
        .peer = "127.0.0.1"};
    bearer_token(request);
    cookie_of(request, "dagor");
    client_of(request);

    const std::vector<FormFile> sent{{"bot.py", bytes}};
    const Form form = form_of(sent, "file");
    const std::vector<FormFile> got = files_in_form(form.content_type, form.body, "file");
    require(got.size() == 1 && got[0].bytes == bytes, "any file goes through a form unchanged");

    files_in_form(value, bytes.substr(std::min(end + 1, bytes.size())), "file");
}
