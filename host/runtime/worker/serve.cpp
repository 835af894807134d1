#include "worker/serve.hpp"

#include "conformance/conformance.hpp"
#include "os/inside.hpp"
#include "os/system.hpp"
#include "worker/protocol.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// A crash handler and a terminate handler take no context, so the channel has to be global.
const os::Channel& channel() {
    static const os::Channel* const to_host = new os::Channel(os::join_host());
    return *to_host;
}

void report_crash(const os::Crash& crash) {
    const struct {
        Header header;
        os::Crash crash;
    } message{{Kind::Crashed, sizeof crash}, crash};
    channel().send({reinterpret_cast<const char*>(&message), sizeof message});
}

/// For an exception that nothing catches: in a static constructor, a destructor or another thread.
[[noreturn]] void report_exception() {
    if (!std::current_exception()) {
        std::fputs("std::terminate was called, as when a std::thread is never joined\n", stderr);
        std::abort();
    }
    Answer answer = ask([](dagor_text* error) {
        return detail::guard(error, [] { std::rethrow_exception(std::current_exception()); });
    });
    answer.status = answer.status == DAGOR_REFUSED ? DAGOR_FAILED : answer.status;
    channel().send(Writer().start(Kind::Failed)(answer).finish());
    std::_Exit(1);
}

class Worker final : Services {
public:
    /// Answers requests until the host closes the channel.
    void serve() {
        Inbox inbox(std::numeric_limits<std::uint32_t>::max());
        while (std::optional<Message> request = inbox.receive(channel())) {
            reply_.start(Kind::Done);
            if (const Answer answer = answer_to(*request); !answer.ok()) {
                reply_.start(Kind::Failed)(answer);
            }
            std::fflush(stdout);
            channel().send(reply_.finish());
        }
    }

private:
    Answer answer_to(Message& request) {
        try {
            switch (request.kind) {
            case Kind::Start:
                return start(request.body.read<StartRequest>());
            case Kind::Load:
                reply_(describe(library_.emplace(os::inherited_path(plugin_snapshot))));
                return {};
            case Kind::Run:
                run(request.body.read<RunRequest>());
            case Kind::Become:
                become(request.body.read<RunRequest>());
            case Kind::Try:
                return try_once(request.body.read<TrialRequest>());
            case Kind::Probe:
                return probe(request.body.read<Assignments>());
            case Kind::Create:
                return create(request.body.read<CreateRequest>());
            case Kind::Choose:
                return choose(request.body);
            case Kind::End:
                return player_.value().end_game(turns_.value().read(request.body));
            default:
                throw Garbled();
            }
        } catch (const Refusal& refusal) {
            return {DAGOR_REFUSED, refusal.what()};
        }
    }

    static void confine(const os::Sandbox& sandbox, os::Purpose purpose) {
        try {
            os::confine(sandbox, purpose);
        } catch (const std::system_error& error) {
            throw Refusal(std::string("this machine's sandbox failed (") + error.what() +
                          "); --no-confine runs without it");
        }
    }

    static void enter(const std::string& folder) {
        if (!folder.empty()) {
            std::filesystem::current_path(std::u8string(folder.begin(), folder.end()));
        }
    }

    Answer start(const StartRequest& request) {
        if (!request.game.empty()) {
            game_library_.emplace(os::inherited_path(game_snapshot));
            game_bytes_.resize(request.game.size() / 8 + 1);
            request.game.copy(reinterpret_cast<char*>(game_bytes_.data()), request.game.size());
            game_.emplace(*game_library_->game(), game_bytes_.data());
        }
        enter(request.working_folder);
        os::on_crash(os::inherited_path(plugin_snapshot), report_crash);
        confine(request.sandbox, os::Purpose::Player);
        return {};
    }

    [[noreturn]] static void run(const RunRequest& request) {
        try {
            os::supervise();
            confine(request.sandbox, os::Purpose::Tool);
            os::become(request.command, request.folder);
        } catch (const std::exception& error) {
            std::puts(error.what());
            std::_Exit(RunRequest::not_started);
        }
    }

    /// What fails before the empty line is the machine's doing, and no program can forge that.
    [[noreturn]] static void become(const RunRequest& request) {
        try {
            enter(request.folder);
            if (const std::string& program = request.command.words.at(0);
                !std::filesystem::exists(program)) {
                throw Refusal(program + " is missing");
            }
            confine(request.sandbox, os::Purpose::Program);
            channel().send("\n");
            os::become_program(request.command, request.sandbox.start_key);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
            std::_Exit(RunRequest::not_started);
        }
    }

    Answer try_once(const TrialRequest& request) {
        std::string wrong;
        try {
            try_game({*library_.value().game(), request.options}, request.seed,
                     [&](const std::string& step) {
                         if (request.print_steps) {
                             log(std::string(TrialRequest::step_mark) + step + "\n");
                         }
                     });
        } catch (const std::runtime_error& violation_or_refusal) {
            wrong = violation_or_refusal.what();
        }
        reply_(wrong);
        return {};
    }

    Answer probe(Assignments settings) {
        Instance instance(*library_.value().player(), game_.value(), std::move(settings), *this,
                          false);
        Answer answer = instance.probe();
        reply_(instance.parameters());
        return answer;
    }

    Answer create(CreateRequest request) {
        if (!player_) {
            player_.emplace(*library_.value().player(), game_.value(), std::move(request.settings),
                            static_cast<Services&>(*this), request.keep_state);
            player_->seed_rand();
            if (request.keep_drawings) {
                player_->keep_drawings();
            }
        }
        turns_.reset();
        Answer answer = player_->new_game();
        turns_.emplace(*game_, std::move(request.names));
        return answer;
    }

    Answer choose(Reader& request) {
        if (!player_.value().choose(turns_.value().read(request))) {
            return player_->failure();
        }
        reply_(player_->choice());
        return {};
    }

    double time_left() override {
        return turns_ ? turns_->cpu_deadline() - os::process_cpu_seconds()
                      : std::numeric_limits<double>::infinity();
    }

    double cpu_seconds() override { return os::process_cpu_seconds(); }

    void log(std::string_view text) override { std::fwrite(text.data(), 1, text.size(), stdout); }

    Writer reply_;
    std::optional<Library> game_library_;
    std::vector<std::uint64_t> game_bytes_;
    std::optional<AnyGame> game_;
    std::optional<Library> library_;
    std::optional<Instance> player_;
    std::optional<TurnReader> turns_;
};

} // namespace

void serve_host() {
    channel();
    std::set_terminate(report_exception);
    Worker worker;
    worker.serve();
    // The host has gone, and nothing of the plugin's should run unwatched.
    std::_Exit(0);
}

} // namespace dagor::host
