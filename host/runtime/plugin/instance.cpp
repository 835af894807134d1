#include "plugin/instance.hpp"

#include "plugin/throw_watch.hpp"

#include <dagor/abi/debugging.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

Answer with_throw_site(Answer answer) {
    const std::optional<os::Crash> site = std::exchange(throw_site, std::nullopt);
    if (site && site->frame_count > 0 && !answer.ok() && answer.status != DAGOR_REFUSED) {
        answer.message += throw_site_mark;
        for (std::size_t place = 0; place < site->frame_count; ++place) {
            answer.message.append(" ").append(std::to_string(site->frames[place]));
        }
    }
    return answer;
}

} // namespace

Instance::Instance(const dagor_player_table& table, const AnyGame& game, Assignments settings,
                   Services& services, bool keep_state)
    : table_(&table), settings_(std::move(settings)), services_(&services), keep_state_(keep_state),
      host_{
          .size = sizeof host_,
          .context = this,
          .rules = &game.table(),
          .game = game.bytes(),
          .time_left =
              [](void* self) noexcept {
                  return static_cast<Instance*>(self)->services_->time_left();
              },
          .log =
              [](void* self, const char* text, std::size_t size) noexcept {
                  static_cast<Instance*>(self)->services_->log({text, size});
              },
          .report =
              [](void* self, const dagor_report* report) noexcept {
                  Choice& choice = static_cast<Instance*>(self)->choice_;
                  choice.reported = true;
                  choice.report = *report;
              },
          .extension = host_extension,
      } {}

const void* Instance::host_extension(void* self, const char* name) noexcept {
    static constexpr dagor_clock_ext clock{
        sizeof clock, [](void* owner) noexcept {
            return static_cast<Instance*>(owner)->services_->cpu_seconds();
        }};
    static constexpr dagor_watch_ext watch{
        sizeof watch,
        [](void* /*owner*/, void (*work)(void*), void* data) { watch_throws(work, data); }};
    static constexpr dagor_drawing_ext drawing{
        sizeof drawing,
        [](void* owner) noexcept -> std::int32_t {
            return static_cast<Instance*>(owner)->drawing_.has_room() ? 1 : 0;
        },
        [](void* owner, const char* item, std::size_t size) noexcept {
            static_cast<Instance*>(owner)->drawing_.add({item, size});
        }};
    const auto& instance = *static_cast<Instance*>(self);
    if (std::string_view(name) == DAGOR_EXT_DRAWING) {
        return instance.keeps_drawings_ ? &drawing : nullptr;
    }
    if (std::string_view(name) == DAGOR_EXT_WATCH) {
        // A shipped player, which shares its rand(), makes its moves without the extra call.
        return instance.seeds_rand_ || instance.probes_ ? &watch : nullptr;
    }
    return std::string_view(name) == DAGOR_EXT_CLOCK ? &clock : nullptr;
}

Answer Instance::failure() const {
    return with_throw_site(answer_of(status_, message_.data(), error_));
}

Answer Instance::probe() {
    probes_ = true;
    Answer answer = settings_.apply("parameter", [&](const dagor_settings* api, dagor_text* error) {
        return create(api, error);
    });
    destroy();
    return with_throw_site(std::move(answer));
}

Answer Instance::new_game() {
    begin_owed_ = table_->begin != nullptr || seeds_rand_;
    if (keep_state_ && alive_) {
        return {};
    }
    destroy();
    Answer answer = ask([&](dagor_text* error) { return create(settings_.c_api(), error); });
    return answer.ok() ? Answer() : with_throw_site(std::move(answer));
}

Answer Instance::end_game(const dagor_turn& turn) {
    const bool ok = call(turn, [&](dagor_text* error) {
        return table_->end != nullptr ? table_->end(object_, &turn, error) : DAGOR_OK;
    });
    if (!keep_state_) {
        destroy();
    }
    return ok ? Answer() : failure();
}

dagor_status Instance::begin(const dagor_turn& turn) {
    if (seeds_rand_) {
        std::srand(static_cast<unsigned>(turn.seed));
    }
    return table_->begin != nullptr ? table_->begin(object_, &turn, &error_) : DAGOR_OK;
}

dagor_status Instance::create(const dagor_settings* settings, dagor_text* error) {
    if (seeds_rand_) {
        // As in a new process. A game's seed comes only with its first turn.
        std::srand(1); // NOLINT(bugprone-random-generator-seed)
    }
    object_ = nullptr;
    const dagor_status status = table_->create(&object_, &host_, settings, error);
    alive_ = status == DAGOR_OK;
    return status;
}

void Instance::destroy() {
    if (std::exchange(alive_, false) && table_->destroy != nullptr) {
        table_->destroy(object_);
    }
}

} // namespace dagor::host
