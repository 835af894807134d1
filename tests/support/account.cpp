#include "tests/support/account.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::test {

Account::Account(bool ordinary) : gives_up_root_(ordinary && getuid() == 0), host_(host_path()) {
    umask(S_IWGRP | S_IWOTH);
    fs::permissions(folder_.path(), fs::perms::all);
    if (gives_up_root_) {
        const fs::path tree = fs::path(host_).parent_path().parent_path();
        for (const char* part :
             {"bin/dagor-host", "lib/dagor/dagor-worker", "lib/dagor/games/gato.so",
              "lib/dagor/games/orugas.so", "lib/dagor/players/random.so",
              "share/dagor/languages/languages.toml", "share/dagor/languages/BuildJava.java"}) {
            const fs::path copy = folder_.path() / "tree" / part;
            fs::create_directories(copy.parent_path());
            fs::copy_file(tree / part, copy);
            fs::permissions(copy, fs::perms::others_read | fs::perms::others_exec,
                            fs::perm_options::add);
        }
        host_ = folder_ / "tree/bin/dagor-host";
    }
}

std::string Account::plugin(const std::string& name, const std::string& planted) const {
    std::string bytes = slurp(fixture(name));
    if (!planted.empty()) {
        bytes.replace(bytes.find(planted.substr(0, planted.find(':') + 1)), planted.size(),
                      planted);
    }
    return folder_.write(name + ".so", bytes);
}

Launch Account::launch() const {
    return {.folder = folder_.path(),
            .environment = {"XDG_CACHE_HOME=" + folder_ / "cache"},
            .as_ordinary_user = gives_up_root_};
}

std::vector<int> children_of(int process) {
    std::vector<int> children;
    std::error_code gone;
    fs::directory_iterator thread("/proc/" + std::to_string(process) + "/task", gone);
    for (; !gone && thread != fs::directory_iterator(); thread.increment(gone)) {
        std::ifstream list(thread->path() / "children");
        for (int child = 0; list >> child;) {
            children.push_back(child);
        }
    }
    return children;
}

int descendant_named(int process, const std::string& name) {
    for (const int child : children_of(process)) {
        std::string own;
        std::getline(std::ifstream("/proc/" + std::to_string(child) + "/comm"), own);
        if (const int found = own == name ? child : descendant_named(child, name); found != 0) {
            return found;
        }
    }
    return 0;
}

bool has_ended(int process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return status.empty() || status.find(") Z ") != std::string::npos;
}

} // namespace dagor::test
