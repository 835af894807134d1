#include "card_sentences.hpp"
#include "words.hpp"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::mtg::spanish {
namespace {

/// In the order of their bits.
constexpr std::array<std::string_view, 15> keyword_phrases{
    "vuela sobre quien no vuele ni tenga alcance",
    "tiene alcance para bloquear a las que vuelan",
    "no se gira al atacar",
    "puede atacar el turno en que llega",
    "golpea primero en combate",
    "esquiva a las que no son negras ni artefactos",
    "esquiva todo bloqueo",
    "no puede bloquear",
    "esquiva todo bloqueo si el defensor tiene una Llanura",
    "esquiva todo bloqueo si el defensor tiene una Isla",
    "esquiva todo bloqueo si el defensor tiene un Pantano",
    "esquiva todo bloqueo si el defensor tiene una Montaña",
    "esquiva todo bloqueo si el defensor tiene un Bosque",
    "no puede atacar",
    "ya no se endereza una vez girada",
};

/// In the order of Aim.
constexpr std::array<std::string_view, 11> aim_phrases{
    "tú",
    "tu rival",
    "cada jugador",
    "cada criatura",
    "cada criatura que no vuele",
    "un jugador que elijas",
    "una criatura que elijas",
    "una criatura girada que elijas",
    "una criatura o un jugador que elijas",
    "una tierra que elijas",
    "un aura que elijas",
};

/// Both by Colour.
constexpr std::array<std::string_view, 5> colour_words{"blanco", "azul", "negro", "rojo", "verde"};
constexpr std::array<std::string_view, 5> land_phrases{"una Llanura", "una Isla", "un Pantano",
                                                       "una Montaña", "un Bosque"};

std::string subject_of(const Effect& effect) {
    if (effect.targets > 1) {
        return "cada una de hasta " + std::to_string(effect.targets) + " criaturas que elijas";
    }
    return std::string(aim_phrases[static_cast<std::size_t>(effect.aim)]);
}

/// "pones en juego un Bosque de tu mano, ya girado".
std::string land_clause(const Effect& effect, const std::string& source) {
    std::string_view land = "una tierra básica";
    for (const Colour colour : colours) {
        if (effect.lands == 1U << colour) {
            land = land_phrases[colour];
        }
    }
    const std::string tapped = land.starts_with("una") ? "ya girada" : "ya girado";
    return "pones en juego " + std::string(land) + " de tu " + source + ", " +
           (effect.tapped != 0 ? tapped : "sin girar");
}

std::string effect_clause(const Effect& effect) {
    const bool is_you = effect.aim == Aim::You;
    const std::string who = subject_of(effect);
    const auto does = [&](const std::string& verb) {
        return is_you ? verb + "s " : who + " " + verb + " ";
    };
    const std::string their = is_you ? "tu" : "su";
    const std::string amount = std::to_string(std::abs(effect.amount));
    switch (effect.kind) {
    case EffectKind::Damage:
        return does("recibe") + amount + " de daño";
    case EffectKind::Life:
        return does(effect.amount < 0 ? "pierde" : "gana") + amount + " de vida";
    case EffectKind::Draw:
        return does("toma") + counted(effect.amount, "carta") + " de encima de " + their +
               " biblioteca";
    case EffectKind::Discard:
        return does("elige") + counted(effect.amount, "carta") + " de " + their +
               " mano para descartar";
    case EffectKind::Coerce:
        return "tu rival te muestra su mano, y eliges una carta para que la descarte";
    case EffectKind::Destroy:
        return "se destruye " + who;
    case EffectKind::Boost:
        return "por este turno, " + who + " " + spanish::change_phrase(effect);
    case EffectKind::Enchant:
        return "con ella, " + who + " " + spanish::change_phrase(effect);
    case EffectKind::Return:
        return "pasas de tu cementerio a tu mano una criatura que elijas";
    case EffectKind::Fetch:
        return land_clause(effect, "biblioteca") + ", y la biblioteca se baraja";
    case EffectKind::PutLand:
        return land_clause(effect, "mano");
    case EffectKind::Reorder:
        return "ves " + counted(effect.amount, "carta") + " de encima de tu biblioteca" +
               (effect.amount > 1 ? " y eliges su orden" : "");
    }
    return "";
}

} // namespace

std::string change_phrase(const Effect& effect) {
    std::vector<std::string> figures;
    for (const auto& [change, figure] : {std::pair<int, const char*>{effect.amount, "fuerza"},
                                         {effect.toughness, "resistencia"}}) {
        if (change != 0) {
            figures.push_back(std::to_string(std::abs(change)) +
                              (change > 0 ? " más de " : " menos de ") + figure);
        }
    }
    std::vector<std::string> parts = keyword_texts(effect.keywords, keyword_phrases);
    if (!figures.empty()) {
        parts.insert(parts.begin(), "tiene " + joined(figures, " y "));
    }
    return parts.empty() ? "queda como está" : joined(parts, " y ");
}

std::string effect_sentence(const Effect& effect) {
    const std::string when = effect.trigger == Trigger::Enters ? "al llegar, "
                             : effect.trigger == Trigger::Dies ? "tras morir, "
                                                               : "";
    const bool may_decline = effect.optional != 0 && effect.targets <= 1;
    return as_sentence(when + (may_decline ? "si quieres, " : "") + effect_clause(effect));
}

std::vector<std::string> card_sentences(const Card& card, Keywords keywords) {
    if (card.is_land()) {
        return {"Da maná " + std::string(colour_words[card.land_colour]) + "."};
    }
    std::vector<std::string> sentences;
    for (const std::string& phrase : keyword_texts(keywords, keyword_phrases)) {
        sentences.push_back(as_sentence(phrase));
    }
    for (const Effect& effect : card.effects) {
        sentences.push_back(spanish::effect_sentence(effect));
    }
    return sentences;
}

} // namespace dagor::mtg::spanish
