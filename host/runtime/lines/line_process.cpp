#include "lines/line_process.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "lines/messages.hpp"
#include "os/program.hpp"
#include "os/user_limits.hpp"
#include "worker/protocol.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 16;
constexpr std::size_t most_parameters = 256;

/// Without this limit, a match with no clock would hang on a program that forgot to flush.
constexpr double longest_sleep = 10;

/// For stacks and buffers, which a plugin's limit on addresses has to hold too.
constexpr std::size_t least_overhead = 16 * mebibyte;

/// The watchdog bounds what a program really uses. The kernel's limit is a backstop, and has room
/// for stacks that are never touched.
std::uint64_t writable_addresses(const ProgramLaunch& launch, const Limits& limits) {
    return limits.memory + launch.overhead + Limits::max_threads * os::thread_stack;
}

RunRequest request_for(const PluginFile& file, const ProgramLaunch& launch, const Limits& limits) {
    RunRequest request{limits.sandbox(os::Purpose::Program), launch.command, file.working_folder};
    request.sandbox.memory = writable_addresses(launch, limits);
    request.sandbox.may_reserve = true;
    std::random_device random;
    request.sandbox.start_key = std::uniform_int_distribution<std::uint64_t>()(random);
    std::ranges::copy(file.readable, std::back_inserter(request.sandbox.readable));
    for (std::string& word : request.command.words) {
        word = filled(word, {{"{memory}", std::to_string(limits.memory / mebibyte)}});
    }
    return request;
}

/// The last line of a log that has one of the signs, and the next few, which say where.
std::string lines_from_sign(std::string_view log, std::span<const std::string> signs) {
    constexpr std::ptrdiff_t most = 4;
    constexpr std::size_t longest = 300;
    const auto lines = split(log, '\n');
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [&](std::string_view line) {
        return std::ranges::any_of(signs, [&](auto& sign) { return line.find(sign) != line.npos; });
    });
    std::string text;
    for (auto line = last.base(); last != lines.rend() && line - last.base() < most; ++line) {
        text.append("\n  ").append((line - 1)->substr(0, longest));
        if (line == lines.end() || trim(*line).empty()) {
            break;
        }
    }
    return text;
}

} // namespace

LineProcess::LineProcess(std::shared_ptr<const PluginFile> file, const Limits& limits)
    : file_(std::move(file)), launch_(&file_->program.value()), limits_(limits),
      process_(file_->worker, std::array{&file_->image}, limits.memory,
               limits.memory + std::max(launch_->overhead, least_overhead)),
      warm_up_(launch_->warm_up) {
    confine();
}

void LineProcess::confine() {
    const Allowance patience{60};
    process_.begin_request(patience);
    process_.channel().send(
        Writer().start(Kind::Become)(request_for(*file_, *launch_, limits_)).finish());
    std::array<char, 1> empty_line{};
    if (process_.channel().receive(empty_line) == 0 || empty_line[0] != '\n') {
        process_.stop(patience);
        throw MachineError("a player's program could not start: " + last_lines(take_log()));
    }
    process_.end_request();
}

void LineProcess::start_game(std::string_view start, std::string_view next_line) {
    const Allowance time{limits_.load_seconds};
    try {
        process_.begin_request(time);
        send_until_read(start, time);
        // Java's reader takes whatever else has come before it gives the first line. Having read
        // the next line would then be no sign that the program has done with the start.
        let_it_rest();
        send_until_read(next_line, time);
        process_.end_request();
        process_.require_within(time);
        take_output();
    } catch (const Fault& fault) {
        throw fault.during("while starting", Reason::Load);
    }
}

std::string LineProcess::ask(std::string_view lines, Allowance time, DrawingBuffer& drawing) {
    const double free = std::exchange(warm_up_, 0);
    time.bank += free;
    time.sleep = time.sleep == unlimited ? longest_sleep : time.sleep;
    process_.begin_request(time);
    // Nothing that it printed before this turn is the answer, nor the start of it.
    take_output();
    if (!received_.empty()) {
        process_.add_to_log(std::exchange(received_, ""));
    }
    process_.channel().send(lines);
    std::optional<std::string> move;
    while (!(move = take_lines(&drawing))) {
        if (!receive()) {
            fail(time);
        }
    }
    process_.end_request();
    take_lines();
    process_.require_within(time);
    if (constexpr double time_to_fill_memory = 0.002;
        process_.seconds_used() > time_to_fill_memory) {
        process_.require_within_memory();
    }
    seconds_used_ = std::max(0.0, process_.seconds_used() - free);
    return std::move(*move);
}

void LineProcess::end_game(std::string_view lines) {
    const Allowance time{limits_.load_seconds};
    process_.begin_request(time);
    send_until_read(lines, time);
    let_it_rest();
    take_output();
    process_.end_request();
}

void LineProcess::close() {
    if (!process_.is_stopped()) {
        process_.channel().close_output();
        process_.await_end();
    }
}

void LineProcess::send_until_read(std::string_view lines, const Allowance& time) {
    if (!process_.channel().send(lines)) {
        fail(time);
    }
    // It shares our core, so a quick program has read its lines as soon as we have yielded.
    constexpr int yields = 4;
    constexpr double pause = 0.0005;
    for (int looks = 0; os::unread_bytes(process_.channel()) > 0; ++looks) {
        if (looks < yields) {
            std::this_thread::yield();
        } else if (os::await_bytes(process_.channel(), pause) && !take_output()) {
            fail(time);
        }
    }
}

void LineProcess::let_it_rest() {
    constexpr double moment = 0.02;
    for (const double end = process_.cpu_seconds() + moment;
         process_.is_running() && process_.cpu_seconds() < end;) {
        if (os::await_bytes(process_.channel(), moment / 100) && !take_output()) {
            break;
        }
    }
}

bool LineProcess::receive() {
    std::array<char, 16384> bytes;
    const std::size_t count = process_.channel().receive(bytes);
    received_.append(bytes.data(), count);
    return count > 0;
}

std::optional<std::string> LineProcess::take_lines(DrawingBuffer* drawing) {
    const bool in_turn = drawing != nullptr;
    std::optional<std::string> move;
    std::size_t taken = 0;
    for (std::size_t end = 0; !move && (end = received_.find('\n', taken)) != received_.npos;) {
        const std::string_view line = std::string_view(received_).substr(taken, end + 1 - taken);
        taken = end + 1;
        if (const auto text = in_turn ? move_in(line) : std::nullopt) {
            move = *text;
        } else if (const auto item = in_turn ? drawing_item_in(line) : std::nullopt) {
            drawing->add(*item);
        } else if (std::optional<Parameter> parameter = declaration_in(line); !parameter) {
            process_.add_to_log(line);
        } else if (declared_.size() < most_parameters) {
            declared_.push_back(std::move(*parameter));
        }
    }
    received_.erase(0, taken);
    if (!move && received_.size() > longest_line) {
        // The dots stay, so that the rest of this line is not read as a new line.
        process_.add_to_log(std::exchange(received_, "..."));
    }
    return move;
}

bool LineProcess::take_output() {
    // No more than its pipe holds, since it may print without end.
    for (int reads = 0; reads < 4 && os::await_bytes(process_.channel(), 0); ++reads) {
        if (!receive()) {
            return false;
        }
        take_lines();
    }
    return true;
}

void LineProcess::fail(const Allowance& time) {
    process_.end_request();
    const bool had_ended = process_.await_end();
    take_output();
    const bool has_read_all = os::unread_bytes(process_.channel()) == 0;
    const WatchedProcess::End end = process_.stop(time);
    process_.add_to_log(received_);
    // Any runtime has room to start in this many more addresses.
    constexpr std::uint64_t reserved = 3072 * mebibyte;
    os::require_room_for(
        {.memory = end.fault ? 0 : writable_addresses(*launch_, limits_) + reserved,
         .threads = Limits::max_threads,
         .cpu_seconds = had_ended ? end.ending.cpu_seconds : 0});
    if (!end.fault) {
        throw fault_for(end.ending, had_ended);
    }
    if (!end.was_asleep) {
        throw Fault(*end.fault);
    }
    const char* advice = !has_read_all ? "It did not read its input."
                         : move_in(received_)
                             ? "It printed its move without a line end."
                             : "If it printed its move, it forgot to flush its output. The answer "
                               "is `move TEXT`, on a line of its own.";
    throw Fault(Reason::Timeout, fmt::format("{}. {}", end.fault->what(), advice));
}

Fault LineProcess::fault_for(const os::Ending& ending, bool had_ended) {
    if (ending.kind == os::Ending::Kind::Killed) {
        return had_ended ? Fault::killed() : Fault(Reason::Crash, "closed its input or its output");
    }
    const std::string log = take_log();
    process_.add_to_log(log);
    if (const std::string said = lines_from_sign(log, launch_->memory_signs); !said.empty()) {
        return {Reason::Memory,
                fmt::format("ran out of its {} MiB:{}", limits_.memory / mebibyte, said)};
    }
    const std::string said = lines_from_sign(log, launch_->error_signs);
    return {Reason::Crash,
            fmt::format("{}{}{}",
                        ending.kind == os::Ending::Kind::Exited
                            ? fmt::format("ended with the exit status {}", ending.code)
                            : "was ended by " + os::describe_signal(ending.code),
                        said.empty() ? "" : ":", said)};
}

} // namespace dagor::host
