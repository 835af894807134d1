/* A player in plain C, for any game. dagor/abi/player.h and dagor/abi/game.h explain each call. */
#include <dagor/abi.h>
#include <dagor/random.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    const dagor_host* host;
    uint64_t generator;
    int playouts;
} player;

/* Room for any game's state. */
typedef struct {
    uint64_t words[DAGOR_MAX_STATE_SIZE / 8];
} state;

/* YOUR HEURISTIC GOES HERE: how good an unfinished state is for `me`, from -1 to 1.
 * This one knows nothing of the game: it plays a random game from here, and sees who wins. */
static double heuristic(player* self, state* now, dagor_seat me) {
    const dagor_game_table* rules = self->host->rules;
    const void* game = self->host->game;
    dagor_move moves[DAGOR_MAX_MOVES];
    for (int played = 0; played < 500; ++played) {
        const uint32_t count = rules->legal_moves(game, now, moves);
        if (count == 0) {
            break;
        }
        rules->apply(game, now, moves[dagor_random_below(&self->generator, count)]);
    }
    const dagor_outcome outcome = rules->outcome(game, now);
    return outcome == me ? 1 : outcome == 1 - me ? -1 : 0;
}

/* Whether the opponent is to move, and can win at once. */
static int loses_at_once(const player* self, const state* now, dagor_seat me) {
    const dagor_game_table* rules = self->host->rules;
    const void* game = self->host->game;
    dagor_move moves[DAGOR_MAX_MOVES];
    const uint32_t count = rules->to_move(game, now) == me ? 0 : rules->legal_moves(game, now, moves);
    for (uint32_t index = 0; index < count; ++index) {
        state next;
        memcpy(&next, now, rules->state_size);
        rules->apply(game, &next, moves[index]);
        if (rules->outcome(game, &next) == 1 - me) {
            return 1;
        }
    }
    return 0;
}

/* One guess at how good a move is. */
static double try_move(player* self, const dagor_turn* turn, dagor_move move) {
    const dagor_game_table* rules = self->host->rules;
    const void* game = self->host->game;
    state now;
    if (rules->sample != NULL) { /* The game has secrets, so guess them. */
        rules->sample(game, turn->state, dagor_random(&self->generator), &now);
    } else {
        memcpy(&now, turn->state, rules->state_size);
    }
    rules->apply(game, &now, move);
    if (rules->outcome(game, &now) == turn->seat) {
        return 2;
    }
    return loses_at_once(self, &now, turn->seat) ? -2 : heuristic(self, &now, turn->seat);
}

/* Called for each of your moves. Set *move to one of turn->moves. */
static dagor_status choose(void* object, const dagor_turn* turn, dagor_move* move, dagor_text* error) {
    (void)error;
    player* self = object;
    double best = 0;
    for (uint32_t index = 0; index < turn->move_count; ++index) {
        double total = 0;
        for (int round = 0; round < self->playouts; ++round) {
            total += try_move(self, turn, turn->moves[index]);
        }
        if (index == 0 || total > best) {
            best = total;
            *move = turn->moves[index];
        }
    }
    return DAGOR_OK;
}

static dagor_status create(void** object, const dagor_host* host, const dagor_settings* settings,
                           dagor_text* error) {
    (void)error;
    /* The command line can set a parameter: --p1 FILE:playouts=200 */
    const dagor_parameter playouts = {.size = sizeof playouts,
                                      .type = DAGOR_INTEGER,
                                      .flags = DAGOR_PARAMETER_BUDGET,
                                      .name = "playouts",
                                      .summary = "random games for each move",
                                      .default_number = 50,
                                      .min = 1,
                                      .max = 100000};
    player* self = malloc(sizeof *self);
    if (self == NULL) {
        return DAGOR_OUT_OF_MEMORY;
    }
    self->host = host;
    self->playouts = (int)settings->declare(settings->context, &playouts).number;
    *object = self;
    return DAGOR_OK;
}

static dagor_status begin(void* object, const dagor_turn* turn, dagor_text* error) {
    (void)error;
    ((player*)object)->generator = turn->seed;
    return DAGOR_OK;
}

DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry(void) {
    static const dagor_player_table table = {
        .size = sizeof table, .create = create, .destroy = free, .begin = begin, .choose = choose};
    static const dagor_plugin plugin = {sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR, NULL, &table};
    return &plugin;
}
