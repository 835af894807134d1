#include "feedback.hpp"

#include "base/format.hpp"
#include "base/text.hpp"
#include "lost_games.hpp"
#include "plugin/warnings.hpp"
#include "python/interpreter.hpp"
#include "submissions/file_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Says a sentence in the rubric's language.
struct Say {
    bool in_spanish;

    template <class... Values>
    std::string operator()(const char* english, const char* spanish,
                           const Values&... values) const {
        return fmt::format(fmt::runtime(in_spanish ? spanish : english), values...);
    }

    std::string games(std::uint64_t count) const {
        return count_of(count, in_spanish ? "partida" : "game");
    }
};

std::string fault_in_words(Reason fault, Say say) {
    constexpr std::array<std::string_view, reason_names.size()> spanish{
        "reglas",        "límite de jugadas", "tiempo agotado", "error al ejecutarse",
        "jugada ilegal", "memoria agotada",   "error al cargar"};
    return std::string(say.in_spanish ? spanish.at(static_cast<std::size_t>(fault))
                                      : name_of(fault));
}

/// With more decimals where fewer would make a near miss look like a pass.
std::string percent(double share, double unlike = -1) {
    const bool close = share != unlike && std::abs(share - unlike) < 0.001;
    return fmt::format("{:.{}f}%", 100 * share, close ? 5 : 1);
}

std::string time_in_words(const TimeControl& time, Say say) {
    std::vector<std::string> limits;
    const auto add = [&](double seconds, const char* english, const char* spanish) {
        if (seconds > 0 && seconds != unlimited) {
            limits.push_back(say(english, spanish, format_number(seconds)));
        }
    };
    add(time.per_move, "{} s a move", "{} s por jugada");
    add(time.clock, "{} s a game", "{} s por partida");
    add(time.increment, "{} s more for each move", "{} s más por cada jugada");
    add(time.bank, "{} s in the time bank", "{} s de reserva");
    return limits.empty() ? say("with no clock", "sin reloj")
                          : say("at {}", "con {}", join(limits, say(" and ", " y ")));
}

std::string setting_of(const RubricTest& test, Say say) {
    const std::string settings = format_assignments(test.opponent.added_settings());
    return say("{} of {} against {}, {}.\n", "{} de {} contra {}, {}.\n", say.games(test.games),
               test.conditions.game.title(),
               test.opponent.name + (settings.empty() ? "" : ":" + settings),
               time_in_words(test.conditions.time, say));
}

std::string accuracy_of(const TestResult& result, const Marking& marking, Say say) {
    if (!result.accuracy) {
        return {};
    }
    const std::array measures{
        say("the score", "el resultado"),
        say("the share of won starts that it converted",
            "la parte de los inicios ganados que terminó en victoria"),
        say("the share of choices that kept the value",
            "la parte de las decisiones que conservaron el valor"),
        say("its score as a share of perfect's", "su resultado como parte del de perfect")};
    const Accuracy& own = result.accuracy->players[0];
    return say("It {0}.\n",
               "Ganó {1} de {2} inicios ganados, y conservó el valor en {3} de {4} decisiones.\n",
               accuracy_in_words(own), own.converted, own.won_starts, own.kept, own.choices) +
           say("On the same starts, perfect scores {}. The points go by {}: {}.\n",
               "Con los mismos inicios, perfect obtiene {}. Los puntos dependen de {}: {}.\n",
               percent(result.accuracy->perfect_score.value()),
               measures.at(static_cast<std::size_t>(marking.measure)),
               percent(result.by(marking.measure), marking.min_score));
}

std::string score_of(const TestResult& result, const Marking& marking, Say say) {
    const Score score = result.tally.score();
    const std::optional<Interval> interval = result.tally.interval();
    std::string text = say("Won {}, drew {}, lost {}: a score of {}",
                           "Ganó {}, empató {} y perdió {}: un resultado de {}", score.wins,
                           score.draws, score.losses, percent(score.share(), marking.min_score));
    text += interval ? say(" (95% interval {} to {}).\n", " (intervalo del 95%: de {} a {}).\n",
                           percent(interval->low), percent(interval->high))
                     : say(" (no interval: the games were too few, or every pair was the same).\n",
                           " (sin intervalo: hubo muy pocas partidas, o todas se repitieron).\n");
    text += accuracy_of(result, marking, say);
    text += marking.partial_from
                ? say("Full points take {}, and points start above {}.",
                      "Con {} se obtienen todos los puntos, y con más de {}, una parte.",
                      percent(marking.min_score), percent(*marking.partial_from))
                : say("Full points take {}.", "Con {} se obtienen todos los puntos.",
                      percent(marking.min_score));
    // A move that ran out of time was never finished, and so never timed.
    text += result.tally.player(0).faults.contains(Reason::Timeout)
                ? "\n"
                : say(" The slowest move took {}.\n", " La jugada más lenta tardó {}.\n",
                      format_seconds(result.tally.player(0).timing.slowest));
    if (!marking.forgives(result.fault_count())) {
        text += say("It earns no points for its {0}: the test allows {2}.\n",
                    "No obtiene puntos por sus fallas ({1}): la prueba permite {2}.\n",
                    count_of(result.fault_count(), "fault"), result.fault_count(),
                    marking.max_faults.value_or(0));
    }
    return text;
}

std::string loss_of(const Record& loss, const TestResult& result, Say say) {
    if (!is_fault(loss.reason)) {
        return say("\nGame {} was its first loss by the rules, after {}.\n",
                   "\nLa partida {} fue su primera derrota por las reglas, tras {}.\n",
                   loss.index + 1, count_of(loss.moves.size(), say("move", "jugada")));
    }
    return say("\nIt lost {} by a fault: {}. In game {}, it {}\n",
               "\nPerdió {} por una falla: {}. En la partida {}, el árbitro anotó: {}\n",
               say.games(result.tally.player(0).faults.at(loss.reason).count),
               fault_in_words(loss.reason, say), loss.index + 1, trim(loss.message));
}

/// The player, as its author would name it in their own folder.
Entrant as_its_author_has_it(const Submission& submission, PlayerRules rules) {
    Entrant own = submission.entrant.value();
    own.target = submission.own_target;
    own.player_file =
        submission.choice.others.empty()
            ? ""
            : text_of(
                  path_of(submission.choice.file.substr(0, submission.choice.file.rfind(":class=")))
                      .filename());
    if (is_compiled(kind_of(path_of(submission.choice.file)))) {
        for (std::string& folder : rules.header_folders) {
            folder = text_of(path_of(folder).filename());
        }
        own.build_settings = build_settings(rules);
    }
    return own;
}

std::string commands_for(const Record& loss, const Rubric& rubric, const RubricTest& test,
                         const Submission& submission, bool for_staff_too, Say say) {
    MatchSpec own = test.match_for(as_its_author_has_it(submission, rubric.player_rules));
    for (std::string& package : own.conditions.limits.python_packages) {
        package = is_package_name(package) ? package : "./" + text_of(path_of(package).filename());
    }
    std::string text = say("To play that game again:\n  {}\n", "Para repetir esa partida:\n  {}\n",
                           command_for_game(own, loss.index, "dagor-host"));
    if (for_staff_too) {
        text +=
            say("On the machine that graded it:\n  {}\n", "En la máquina que lo calificó:\n  {}\n",
                command_for_game(test.match_for(submission.entrant.value()), loss.index));
    }
    return text;
}

std::string advice_for(Reason fault, const std::string& games, Say say) {
    switch (fault) {
    case Reason::Timeout:
        return say("It ran out of time in {}. Search less deeply, or stop when time is short.",
                   "Se quedó sin tiempo en {}. Busca con menos profundidad, o detente cuando quede "
                   "poco tiempo.",
                   games);
    case Reason::IllegalMove:
        return say("It made an illegal move in {}. Always return one of the legal moves, even when "
                   "all of them lose.",
                   "Hizo una jugada ilegal en {}. Devuelve siempre una de las jugadas legales, "
                   "aunque todas pierdan.",
                   games);
    case Reason::Memory:
        return say("It ran out of memory in {}. Limit the size of its tables.",
                   "Se quedó sin memoria en {}. Limita el tamaño de sus tablas.", games);
    case Reason::Load:
        return say("It failed as it started in {}. Do less before the first move.",
                   "Falló al arrancar en {}. Haz menos antes de la primera jugada.", games);
    default:
        return say("It crashed in {}. The error, and a command that repeats it, are below.",
                   "Terminó con un error en {}. Abajo están el error y un comando que lo repite.",
                   games);
    }
}

/// Its commonest fault, or else the test in which it lost the most points. Empty if there is
/// nothing.
std::string most_important(const Rubric& rubric, const Grade& grade, Say say) {
    if (!grade.submission->entrant) {
        const std::string& problem = grade.submission->problem;
        return say("It could not play: {1}\n{0}",
                   "Tu jugador no pudo jugar. {0}La causa, en inglés: {1}",
                   advice_for_problem(problem, say.in_spanish), trim(problem));
    }
    std::map<Reason, std::uint64_t> faults;
    std::pair<double, std::size_t> worst{0, 0};
    for (std::size_t test = 0; test < grade.results.size(); ++test) {
        for (const auto& [reason, kind] : grade.results[test].tally.player(0).faults) {
            faults[reason] += kind.count;
        }
        const double lost = grade.is_graded_in(test)
                                ? rubric.tests[test].marking.points - grade.points_in(rubric, test)
                                : 0;
        worst = lost > worst.first ? std::pair(lost, test) : worst;
    }
    if (!faults.empty()) {
        const auto [reason, count] =
            *std::ranges::max_element(faults, {}, [](auto& one) { return one.second; });
        return advice_for(reason, say.games(count), say);
    }
    const RubricTest& test = rubric.tests[worst.second];
    return worst.first == 0
               ? ""
               : say("It lost the most points in \"{}\", with {} where {} is needed. "
                     "Step through its first loss there.",
                     "Donde más puntos perdió fue en \"{}\", con {} donde hace falta {}. Revisa "
                     "paso a paso su primera derrota ahí.",
                     test.title(rubric.in_spanish),
                     percent(grade.results[worst.second].by(test.marking.measure),
                             test.marking.min_score),
                     percent(test.marking.min_score));
}

std::string adjustments_of(const Rubric& rubric, const Grade& grade, Say say) {
    const Adjustment& change = grade.adjustment;
    std::string text;
    if (change.penalty > 0 && !change.points) {
        text += say("It earned {} points, and was {} late, which costs {}.\n",
                    "Obtuvo {} puntos, y se entregó con {} de retraso, lo que resta {}.\n",
                    format_points(grade.earned(rubric)),
                    count_of(change.days_late, say("day", "día")), percent(change.penalty));
    }
    if (change.points) {
        text += say("The course staff set this grade: {}\n",
                    "El profesorado fijó esta calificación: {}\n", change.reason);
    } else if (change.added != 0) {
        text += say("The course staff changed this grade by {:+}: {}\n",
                    "El profesorado cambió esta calificación en {:+}: {}\n", change.added,
                    change.reason);
    }
    return text;
}

} // namespace

std::string advice_for_problem(const std::string& problem, bool in_spanish) {
    constexpr std::array<std::array<const char*, 3>, 6> advice{{
        {"does not compile", "Fix the first error, and compile again.",
         "No compila. Corrige el primer error y vuelve a compilar."},
        {"SyntaxError", "Fix that line, and run the file again.",
         "Tiene un error de sintaxis. Corrige esa línea y vuelve a ejecutar el archivo."},
        {"IndentationError", "Fix that line, and run the file again.",
         "Tiene un error de sangría. Corrige esa línea y vuelve a ejecutar el archivo."},
        {"No module named", "Hand in that module too, or do without it.",
         "Importa un módulo que no está. Entrégalo también, o no lo uses."},
        {"hand in a .cpp", "Check which files you handed in.",
         "La entrega no contiene ningún jugador. Entrega su código fuente."},
        {"pack it again", "Check that your archive opens.",
         "El archivo comprimido está vacío, dañado o tiene contraseña. Comprímelo de nuevo."},
    }};
    for (const auto& [cause, english, spanish] : advice) {
        if (problem.find(cause) != std::string::npos) {
            return Say{in_spanish}(english, spanish) + "\n";
        }
    }
    return "";
}

std::string choice_in_words(const PlayerChoice& choice, bool in_spanish) {
    const Say say{in_spanish};
    const std::array reasons{
        say("it is the likeliest", "es el más probable"),
        say("the others do not load", "los demás no cargan"),
        say("the course staff chose it", "lo eligió el profesorado"),
        say("its name is the one that the course asks for", "tiene el nombre que pide el curso"),
        say("none did better in a short match", "ninguno lo superó en un encuentro corto")};
    return choice.others.empty() ? ""
                                 : say("Of several players, {} plays, and not {}: {}.",
                                       "De varios jugadores, juega {}, y no {}: {}.", choice.file,
                                       join(choice.others, ", "),
                                       reasons.at(static_cast<std::size_t>(choice.reason)));
}

std::string remarks_on(const Submission& submission, bool in_spanish) {
    std::vector<std::string> lines;
    if (submission.entrant && !submission.entrant->is_human()) {
        for (const std::string& warning : warnings_in(*submission.entrant->file)) {
            lines.push_back(Say{in_spanish}("Warning: {}", "Advertencia, en inglés: {}", warning));
        }
    }
    if (!submission.choice.others.empty()) {
        lines.push_back(choice_in_words(submission.choice, in_spanish));
    }
    return join(lines, "\n");
}

std::string test_feedback(const Rubric& rubric, const Grade& grade, std::size_t index,
                          bool for_staff_too) {
    const Say say{rubric.in_spanish};
    const RubricTest& test = rubric.tests[index];
    if (index >= grade.results.size()) {
        return say("It was not played.\n", "No se jugó.\n");
    }
    const TestResult& result = grade.results[index];
    if (!result.is_graded()) {
        return say("The test's opponent failed. That is not your fault.\n",
                   "Falló el oponente de la prueba. No es culpa tuya.\n");
    }
    std::string text = setting_of(test, say) + score_of(result, test.marking, say);
    for (const Record& loss : result.first_losses) {
        text += loss_of(loss, result, say) +
                commands_for(loss, rubric, test, *grade.submission, for_staff_too, say);
    }
    return printable(text);
}

std::string full_feedback(const Rubric& rubric, const Grade& grade, const std::string& losses,
                          bool for_staff_too) {
    const Say say{rubric.in_spanish};
    const Submission& submission = *grade.submission;
    const auto points = [&](bool is_graded, double got, double most) {
        return is_graded ? say("{} of {} points", "{} de {} puntos", format_points(got),
                               format_points(most))
                         : say("no grade yet", "aún sin calificación");
    };
    std::string text = submission.name + ": " +
                       points(grade.is_graded(), grade.points(rubric), rubric.max_points()) + "\n" +
                       adjustments_of(rubric, grade, say);
    if (const std::string advice = most_important(rubric, grade, say); !advice.empty()) {
        text += say("\nThe most important thing to fix:\n", "\nLo más importante que corregir:\n") +
                indented(advice, "  ");
    }
    if (const std::string remarks = remarks_on(submission, rubric.in_spanish); !remarks.empty()) {
        text += "\n" + remarks + "\n";
    }
    for (std::size_t index = 0; index < grade.results.size(); ++index) {
        const RubricTest& test = rubric.tests[index];
        text += fmt::format(
            "\n{}: {}{}\n{}", test.title(rubric.in_spanish),
            grade.passes(rubric, index) ? say("passed, ", "aprobada, ") : "",
            points(grade.is_graded_in(index), grade.points_in(rubric, index), test.marking.points),
            indented(test_feedback(rubric, grade, index, for_staff_too), "  "));
    }
    const bool has_losses = !lost_games(grade).empty();
    if (has_losses) {
        text +=
            say("\nTo step through these losses, open {}.html in a browser.\n",
                "\nPara ver estas derrotas paso a paso, abre {}.html en un navegador.\n", losses);
    }
    if (has_losses && for_staff_too) {
        const GamePlugin& game = rubric.tests.front().conditions.game.plugin();
        text += say("A player that watches the clock may not repeat a game. To print these as they "
                    "were played:\n  dagor-host replay {}\n",
                    "Un jugador que mira el reloj puede no repetir una partida. Para imprimirlas "
                    "tal como se jugaron:\n  dagor-host replay {}\n",
                    shell_word(losses + ".jsonl") +
                        (game.shipped ? "" : " --game " + shell_word(game.target)));
    }
    return printable(text);
}

} // namespace dagor::host
