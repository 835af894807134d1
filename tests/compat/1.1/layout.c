/* The size and place of all that ABI 1.1 has, on 64-bit Linux and Windows. It has to compile against
 * every later release's headers. A struct that starts with its size may grow at its end. */
#include <dagor/abi.h>

#define FIXED(type, bytes) _Static_assert(sizeof(type) == (bytes), #type " changed its size")
#define GROWS(type, bytes) _Static_assert(sizeof(type) >= (bytes), #type " shrank")
#define MEMBER(type, member, offset, bytes)                                                        \
    _Static_assert(offsetof(type, member) == (offset) && sizeof(((type*)0)->member) == (bytes),    \
                   #type "." #member " moved")
#define VALUE(name, value) _Static_assert((name) == (value), #name " changed")
#define TEXT(name, text) _Static_assert(__builtin_strcmp(name, text) == 0, #name " changed")

GROWS(dagor_plugin, 24);
MEMBER(dagor_plugin, size, 0, 4);
MEMBER(dagor_plugin, abi_major, 4, 2);
MEMBER(dagor_plugin, abi_minor, 6, 2);
MEMBER(dagor_plugin, game, 8, 8);
MEMBER(dagor_plugin, player, 16, 8);

FIXED(dagor_array_shape, 16);
MEMBER(dagor_array_shape, lengths, 0, 12);
MEMBER(dagor_array_shape, actions, 12, 4);

GROWS(dagor_arrays_ext, 32);
MEMBER(dagor_arrays_ext, size, 0, 4);
MEMBER(dagor_arrays_ext, shape, 8, 8);
MEMBER(dagor_arrays_ext, write_array, 16, 8);
MEMBER(dagor_arrays_ext, index_moves, 24, 8);

FIXED(dagor_text, 24);
MEMBER(dagor_text, data, 0, 8);
MEMBER(dagor_text, capacity, 8, 8);
MEMBER(dagor_text, size, 16, 8);

GROWS(dagor_parameter, 64);
MEMBER(dagor_parameter, size, 0, 4);
MEMBER(dagor_parameter, type, 4, 2);
MEMBER(dagor_parameter, flags, 6, 2);
MEMBER(dagor_parameter, name, 8, 8);
MEMBER(dagor_parameter, summary, 16, 8);
MEMBER(dagor_parameter, default_number, 24, 8);
MEMBER(dagor_parameter, min, 32, 8);
MEMBER(dagor_parameter, max, 40, 8);
MEMBER(dagor_parameter, default_text, 48, 8);
MEMBER(dagor_parameter, choices, 56, 8);

FIXED(dagor_value, 16);
MEMBER(dagor_value, number, 0, 8);
MEMBER(dagor_value, text, 8, 8);

GROWS(dagor_settings, 32);
MEMBER(dagor_settings, size, 0, 4);
MEMBER(dagor_settings, context, 8, 8);
MEMBER(dagor_settings, declare, 16, 8);
MEMBER(dagor_settings, restate, 24, 8);

GROWS(dagor_watch_ext, 16);
MEMBER(dagor_watch_ext, size, 0, 4);
MEMBER(dagor_watch_ext, call, 8, 8);

GROWS(dagor_drawing_ext, 24);
MEMBER(dagor_drawing_ext, size, 0, 4);
MEMBER(dagor_drawing_ext, has_room, 8, 8);
MEMBER(dagor_drawing_ext, add, 16, 8);

GROWS(dagor_game_table, 176);
MEMBER(dagor_game_table, size, 0, 4);
MEMBER(dagor_game_table, rules_version, 4, 4);
MEMBER(dagor_game_table, name, 8, 8);
MEMBER(dagor_game_table, summary, 16, 8);
MEMBER(dagor_game_table, aliases, 24, 8);
MEMBER(dagor_game_table, layout, 32, 8);
MEMBER(dagor_game_table, test_options, 40, 8);
MEMBER(dagor_game_table, game_size, 48, 4);
MEMBER(dagor_game_table, state_size, 52, 4);
MEMBER(dagor_game_table, max_moves, 56, 4);
MEMBER(dagor_game_table, move_limit, 60, 4);
MEMBER(dagor_game_table, configure, 64, 8);
MEMBER(dagor_game_table, start, 72, 8);
MEMBER(dagor_game_table, to_move, 80, 8);
MEMBER(dagor_game_table, legal_moves, 88, 8);
MEMBER(dagor_game_table, apply, 96, 8);
MEMBER(dagor_game_table, outcome, 104, 8);
MEMBER(dagor_game_table, seat_name, 112, 8);
MEMBER(dagor_game_table, format_move, 120, 8);
MEMBER(dagor_game_table, format_state, 128, 8);
MEMBER(dagor_game_table, parse_state, 136, 8);
MEMBER(dagor_game_table, draw, 144, 8);
MEMBER(dagor_game_table, observe, 152, 8);
MEMBER(dagor_game_table, sample, 160, 8);
MEMBER(dagor_game_table, extension, 168, 8);

GROWS(dagor_ladder_ext, 16);
MEMBER(dagor_ladder_ext, size, 0, 4);
MEMBER(dagor_ladder_ext, player, 8, 8);

GROWS(dagor_move_parser_ext, 16);
MEMBER(dagor_move_parser_ext, size, 0, 4);
MEMBER(dagor_move_parser_ext, parse_move, 8, 8);

GROWS(dagor_transcript, 88);
MEMBER(dagor_transcript, size, 0, 4);
MEMBER(dagor_transcript, outcome, 4, 4);
MEMBER(dagor_transcript, options, 8, 8);
MEMBER(dagor_transcript, start, 16, 8);
MEMBER(dagor_transcript, names, 24, 16);
MEMBER(dagor_transcript, reason, 40, 8);
MEMBER(dagor_transcript, moves, 48, 8);
MEMBER(dagor_transcript, move_count, 56, 4);
MEMBER(dagor_transcript, error, 64, 8);
MEMBER(dagor_transcript, annotations, 72, 8);
MEMBER(dagor_transcript, warning, 80, 8);

GROWS(dagor_exchange_ext, 32);
MEMBER(dagor_exchange_ext, size, 0, 4);
MEMBER(dagor_exchange_ext, format, 8, 8);
MEMBER(dagor_exchange_ext, read_games, 16, 8);
MEMBER(dagor_exchange_ext, write_game, 24, 8);

GROWS(dagor_report, 24);
MEMBER(dagor_report, size, 0, 4);
MEMBER(dagor_report, depth, 4, 2);
MEMBER(dagor_report, flags, 6, 2);
MEMBER(dagor_report, nodes, 8, 8);
MEMBER(dagor_report, score, 16, 8);

GROWS(dagor_host, 64);
MEMBER(dagor_host, size, 0, 4);
MEMBER(dagor_host, context, 8, 8);
MEMBER(dagor_host, rules, 16, 8);
MEMBER(dagor_host, game, 24, 8);
MEMBER(dagor_host, time_left, 32, 8);
MEMBER(dagor_host, log, 40, 8);
MEMBER(dagor_host, report, 48, 8);
MEMBER(dagor_host, extension, 56, 8);

GROWS(dagor_clock_ext, 16);
MEMBER(dagor_clock_ext, size, 0, 4);
MEMBER(dagor_clock_ext, cpu_seconds, 8, 8);

GROWS(dagor_turn, 96);
MEMBER(dagor_turn, size, 0, 4);
MEMBER(dagor_turn, seat, 4, 4);
MEMBER(dagor_turn, names, 8, 16);
MEMBER(dagor_turn, seed, 24, 8);
MEMBER(dagor_turn, state, 32, 8);
MEMBER(dagor_turn, moves, 40, 8);
MEMBER(dagor_turn, move_count, 48, 4);
MEMBER(dagor_turn, outcome, 52, 4);
MEMBER(dagor_turn, moves_played, 56, 4);
MEMBER(dagor_turn, move_limit, 60, 4);
MEMBER(dagor_turn, start, 64, 8);
MEMBER(dagor_turn, history, 72, 8);
MEMBER(dagor_turn, clock, 80, 8);
MEMBER(dagor_turn, increment, 88, 8);

GROWS(dagor_player_table, 80);
MEMBER(dagor_player_table, size, 0, 4);
MEMBER(dagor_player_table, summary, 8, 8);
MEMBER(dagor_player_table, aliases, 16, 8);
MEMBER(dagor_player_table, layout, 24, 8);
MEMBER(dagor_player_table, create, 32, 8);
MEMBER(dagor_player_table, destroy, 40, 8);
MEMBER(dagor_player_table, begin, 48, 8);
MEMBER(dagor_player_table, choose, 56, 8);
MEMBER(dagor_player_table, end, 64, 8);
MEMBER(dagor_player_table, extension, 72, 8);

GROWS(dagor_draws_ext, 24);
MEMBER(dagor_draws_ext, size, 0, 4);
MEMBER(dagor_draws_ext, repetitions, 4, 4);
MEMBER(dagor_draws_ext, reversible_moves, 8, 8);
MEMBER(dagor_draws_ext, stalled, 16, 8);

GROWS(dagor_metrics_ext, 24);
MEMBER(dagor_metrics_ext, size, 0, 4);
MEMBER(dagor_metrics_ext, count, 4, 4);
MEMBER(dagor_metrics_ext, names, 8, 8);
MEMBER(dagor_metrics_ext, measure, 16, 8);

GROWS(dagor_narration_ext, 16);
MEMBER(dagor_narration_ext, size, 0, 4);
MEMBER(dagor_narration_ext, narrate, 8, 8);

GROWS(dagor_item, 96);
MEMBER(dagor_item, size, 0, 4);
MEMBER(dagor_item, kind, 4, 4);
MEMBER(dagor_item, tone, 8, 4);
MEMBER(dagor_item, stress, 12, 4);
MEMBER(dagor_item, x, 16, 8);
MEMBER(dagor_item, y, 24, 8);
MEMBER(dagor_item, width, 32, 8);
MEMBER(dagor_item, height, 40, 8);
MEMBER(dagor_item, weight, 48, 8);
MEMBER(dagor_item, spot, 56, 8);
MEMBER(dagor_item, text, 64, 8);
MEMBER(dagor_item, badge, 72, 8);
MEMBER(dagor_item, detail, 80, 8);
MEMBER(dagor_item, value, 88, 8);

GROWS(dagor_canvas, 32);
MEMBER(dagor_canvas, size, 0, 4);
MEMBER(dagor_canvas, context, 8, 8);
MEMBER(dagor_canvas, add, 16, 8);
MEMBER(dagor_canvas, bind, 24, 8);

GROWS(dagor_moment, 56);
MEMBER(dagor_moment, size, 0, 4);
MEMBER(dagor_moment, viewer, 4, 4);
MEMBER(dagor_moment, view, 8, 8);
MEMBER(dagor_moment, moves, 16, 8);
MEMBER(dagor_moment, move_count, 24, 4);
MEMBER(dagor_moment, history_count, 28, 4);
MEMBER(dagor_moment, history, 32, 8);
MEMBER(dagor_moment, start, 40, 8);
MEMBER(dagor_moment, previous, 48, 8);

GROWS(dagor_scene_ext, 16);
MEMBER(dagor_scene_ext, size, 0, 4);
MEMBER(dagor_scene_ext, describe, 8, 8);

GROWS(dagor_hash_ext, 16);
MEMBER(dagor_hash_ext, size, 0, 4);
MEMBER(dagor_hash_ext, hash, 8, 8);

GROWS(dagor_bulk_ext, 32);
MEMBER(dagor_bulk_ext, size, 0, 4);
MEMBER(dagor_bulk_ext, perft, 8, 8);
MEMBER(dagor_bulk_ext, playout, 16, 8);
MEMBER(dagor_bulk_ext, first_win, 24, 8);

GROWS(dagor_captures_ext, 16);
MEMBER(dagor_captures_ext, size, 0, 4);
MEMBER(dagor_captures_ext, compulsory, 4, 4);
MEMBER(dagor_captures_ext, captures, 8, 8);

GROWS(dagor_policy_ext, 16);
MEMBER(dagor_policy_ext, size, 0, 4);
MEMBER(dagor_policy_ext, playout_move, 8, 8);

FIXED(dagor_weight, 40);
MEMBER(dagor_weight, name, 0, 8);
MEMBER(dagor_weight, summary, 8, 8);
MEMBER(dagor_weight, default_value, 16, 8);
MEMBER(dagor_weight, min, 24, 8);
MEMBER(dagor_weight, max, 32, 8);

FIXED(dagor_evaluation, 32);
MEMBER(dagor_evaluation, name, 0, 8);
MEMBER(dagor_evaluation, summary, 8, 8);
MEMBER(dagor_evaluation, weights, 16, 8);
MEMBER(dagor_evaluation, weight_count, 24, 4);

GROWS(dagor_evaluations_ext, 24);
MEMBER(dagor_evaluations_ext, size, 0, 4);
MEMBER(dagor_evaluations_ext, count, 4, 4);
MEMBER(dagor_evaluations_ext, evaluations, 8, 8);
MEMBER(dagor_evaluations_ext, evaluate, 16, 8);

FIXED(dagor_outlook, 12);
MEMBER(dagor_outlook, at_least, 0, 4);
MEMBER(dagor_outlook, at_most, 4, 4);
MEMBER(dagor_outlook, promise, 8, 4);

GROWS(dagor_solving_ext, 16);
MEMBER(dagor_solving_ext, size, 0, 4);
MEMBER(dagor_solving_ext, key_words, 4, 4);
MEMBER(dagor_solving_ext, foresee, 8, 8);

GROWS(dagor_margin_ext, 16);
MEMBER(dagor_margin_ext, size, 0, 4);
MEMBER(dagor_margin_ext, final_margin, 8, 8);

FIXED(dagor_branch, 16);
MEMBER(dagor_branch, outlook, 0, 12);
MEMBER(dagor_branch, same_seat, 12, 4);

FIXED(dagor_expansion, 40);
MEMBER(dagor_expansion, branches, 0, 8);
MEMBER(dagor_expansion, states, 8, 8);
MEMBER(dagor_expansion, keys, 16, 8);
MEMBER(dagor_expansion, count, 24, 4);
MEMBER(dagor_expansion, visited, 28, 4);
MEMBER(dagor_expansion, at_least, 32, 4);
MEMBER(dagor_expansion, at_most, 36, 4);

GROWS(dagor_solving_2_ext, 32);
MEMBER(dagor_solving_2_ext, size, 0, 4);
MEMBER(dagor_solving_2_ext, key_words, 4, 4);
MEMBER(dagor_solving_2_ext, used_key_words, 8, 8);
MEMBER(dagor_solving_2_ext, foresee, 16, 8);
MEMBER(dagor_solving_2_ext, expand, 24, 8);

VALUE(DAGOR_ABI_MAJOR, 1);
VALUE(DAGOR_MAX_ARRAY_SIZE, 1048576);
VALUE(DAGOR_MAX_ACTIONS, 1048576);
VALUE(DAGOR_SPECTATOR, -1);
VALUE(DAGOR_ONGOING, -1);
VALUE(DAGOR_DRAW, 2);
VALUE(DAGOR_OK, 0);
VALUE(DAGOR_REFUSED, 1);
VALUE(DAGOR_FAILED, 2);
VALUE(DAGOR_OUT_OF_MEMORY, 3);
VALUE(DAGOR_NO_MOVE, 4);
VALUE(DAGOR_INTEGER, 0);
VALUE(DAGOR_REAL, 1);
VALUE(DAGOR_BOOLEAN, 2);
VALUE(DAGOR_CHOICE, 3);
VALUE(DAGOR_TEXT, 4);
VALUE(DAGOR_PARAMETER_BUDGET, 1);
VALUE(DAGOR_MAX_GAME_SIZE, 262144);
VALUE(DAGOR_MAX_STATE_SIZE, 4096);
VALUE(DAGOR_MAX_MOVES, 512);
VALUE(DAGOR_REPORT_EXACT, 1);
VALUE(DAGOR_MAX_METRICS, 16);
VALUE(DAGOR_ITEM_BOARD, 0);
VALUE(DAGOR_ITEM_ROW, 1);
VALUE(DAGOR_ITEM_KEY, 2);
VALUE(DAGOR_ITEM_SQUARE, 3);
VALUE(DAGOR_ITEM_DISC, 4);
VALUE(DAGOR_ITEM_FIGURE, 5);
VALUE(DAGOR_ITEM_LINE, 6);
VALUE(DAGOR_ITEM_ARROW, 7);
VALUE(DAGOR_ITEM_TEXT, 8);
VALUE(DAGOR_ITEM_CARD, 9);
VALUE(DAGOR_ITEM_BUTTON, 10);
VALUE(DAGOR_TONE_PLAIN, 0);
VALUE(DAGOR_TONE_SHADED, 1);
VALUE(DAGOR_TONE_WHITE, 2);
VALUE(DAGOR_TONE_BLACK, 3);
VALUE(DAGOR_TONE_RED, 4);
VALUE(DAGOR_TONE_GREEN, 5);
VALUE(DAGOR_TONE_BLUE, 6);
VALUE(DAGOR_TONE_GOLD, 7);
VALUE(DAGOR_STRESS_NONE, 0);
VALUE(DAGOR_STRESS_FAINT, 1);
VALUE(DAGOR_STRESS_STRONG, 2);
VALUE(DAGOR_MAX_WEIGHTS, 32);
VALUE(DAGOR_SCORE_WIN, 4000000);
VALUE(DAGOR_MAX_MARGIN, 1000000);

TEXT(DAGOR_ENTRY_SYMBOL, "dagor_plugin_entry");
TEXT(DAGOR_EXT_ARRAYS, "dagor.arrays/1");
TEXT(DAGOR_EXT_WATCH, "dagor.watch/1");
TEXT(DAGOR_WARNING_MARK, "dagor: warning: ");
TEXT(DAGOR_ERROR_MARK, "dagor: error: ");
TEXT(DAGOR_EXT_DRAWING, "dagor.drawing/1");
TEXT(DAGOR_EXT_LADDER, "dagor.ladder/1");
TEXT(DAGOR_EXT_MOVE_PARSER, "dagor.move-parser/1");
TEXT(DAGOR_EXT_EXCHANGE, "dagor.exchange/1");
TEXT(DAGOR_EXT_CLOCK, "dagor.clock/1");
TEXT(DAGOR_EXT_DRAWS, "dagor.draws/1");
TEXT(DAGOR_EXT_METRICS, "dagor.metrics/1");
TEXT(DAGOR_EXT_NARRATION, "dagor.narration/1");
TEXT(DAGOR_EXT_SCENE, "dagor.scene/1");
TEXT(DAGOR_EXT_HASH, "dagor.hash/1");
TEXT(DAGOR_EXT_BULK, "dagor.bulk/1");
TEXT(DAGOR_EXT_CAPTURES, "dagor.captures/1");
TEXT(DAGOR_EXT_POLICY, "dagor.policy/1");
TEXT(DAGOR_EXT_EVALUATIONS, "dagor.evaluations/1");
TEXT(DAGOR_EXT_SOLVING, "dagor.solving/1");
TEXT(DAGOR_EXT_MARGIN, "dagor.margin/1");
TEXT(DAGOR_EXT_SOLVING_2, "dagor.solving/2");
