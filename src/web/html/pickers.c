#include "web/html/pickers.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/language.h"
#include "mastermind/engine/rating.h"
#include "web/html/forms.h"
#include "web/html/widgets.h"

const Choice *picker_languages(const Visit *visit) {
    size_t count = 0;
    while (LANGUAGES[count])
        count++;
    Choice *choices = arena_alloc((count + 2) * sizeof *choices);
    choices[0] = (Choice){"auto", _("Automatic")};
    for (size_t i = 0; i < count; i++) {
        language_use(LANGUAGES[i]);
        /* TRANSLATORS: your language's name for itself. */
        choices[i + 1] = (Choice){LANGUAGES[i], _("English")};
    }
    choices[count + 1] = (Choice){0};
    visit_use_language(visit);
    return choices;
}

static Html board_parts(Board board) {
    Html size = HTML("<div class='columns'>{}{}{}{}{}</div>",
                     forms_number(_("Pegs"), "part", PEGS_MIN, PEGS_MAX, board.pegs),
                     widget_hidden("part", "x"),
                     forms_number(_("Colours"), "part", COLOURS_MIN, COLOURS_MAX, board.colours),
                     widget_hidden("part", "/"),
                     forms_number(_("Tries"), "part", TRIES_MIN, TRIES_MAX, board.tries));
    const char *const labels[BOARD_FLAG_COUNT] = {_("The secret repeats no digit"),
                                                  _("Marks stand on their pegs"),
                                                  _("Guesses must fit the clues")};
    const bool checked[BOARD_FLAG_COUNT] = {board.unique, board.positional, board.hard};
    for (size_t i = 0; i < BOARD_FLAG_COUNT; i++)
        html_add(&size, forms_checkbox(labels[i], "part", BOARD_FLAG_NAMES[i], checked[i]));
    return size;
}

Html picker_of_board(Board chosen) {
    Html choices = {0};
    bool is_named = false;
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++) {
        is_named |= board_equal(named.board, chosen);
        html_add(&choices, forms_choice("choice", named.name, HTML("{}", named.name),
                                        board_equal(named.board, chosen)));
    }
    html_add(&choices, forms_choice("choice", "", HTML("{}", _("custom")), !is_named));
    return HTML("<fieldset class='picker'><legend>{}</legend><div class='choices'>{}</div><div "
                "class='parts'>{}</div></fieldset>",
                _("Board"), choices, board_parts(chosen));
}

Html picker_of_puzzle_board(const char *name, const char *chosen) {
    Html boards = forms_option("", _("To suit the level"), false);
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        html_add(&boards,
                 forms_option(named.name, named.name, chosen && strcmp(chosen, named.name) == 0));
    return forms_labelled(_("Board"), HTML("<select name='{}'>{}</select>", name, boards));
}

Html picker_of_level(const char *legend, const char *name, int chosen, int most) {
    Html choices = html_if(!chosen, forms_choice(name, "", HTML("{}", _("auto")), true));
    for (int level = 1; level <= most; level++)
        html_add(&choices,
                 forms_choice(name, arena_printf("%d", level), HTML("{}", level), level == chosen));
    return HTML(
        "<fieldset class='picker'><legend>{}</legend><div class='choices'>{}</div></fieldset>",
        legend, choices);
}

Html picker_of_puzzle_level(const char *name, int chosen) {
    return picker_of_level(_("Level: 1 for a child, 5 for an expert"), name, chosen,
                           PUZZLE_LEVEL_MAX);
}

Html picker_of_encoding(const char *chosen) {
    const Choice encodings[] = {
        {"", _("Any language (UTF-8)")},
        {"WINDOWS-1252", _("English, Spanish, Catalan, French, German, Italian, Portuguese")},
        {"MACINTOSH", _("The same languages, saved on an older Mac")},
        {"WINDOWS-1250", _("Czech, Polish, Hungarian, Romanian, Slovak, Croatian")},
        {"WINDOWS-1251", _("Russian, Ukrainian, Bulgarian, Serbian")},
        {"WINDOWS-1253", _("Greek")},
        {"WINDOWS-1254", _("Turkish")},
        {"WINDOWS-1255", _("Hebrew")},
        {"WINDOWS-1256", _("Arabic, Persian, Urdu")},
        {"WINDOWS-1257", _("Estonian, Latvian, Lithuanian")},
        {"WINDOWS-1258", _("Vietnamese")},
        {"CP874", _("Thai")},
        {"GB18030", _("Simplified Chinese")},
        {"BIG5", _("Traditional Chinese")},
        {"CP932", _("Japanese")},
        {"CP949", _("Korean")}};
    Html options = {0};
    for (size_t i = 0; i < COUNT(encodings); i++)
        html_add(&options, forms_option(encodings[i].value, encodings[i].label,
                                        chosen && strcmp(chosen, encodings[i].value) == 0));
    return forms_labelled(_("The language of the file"),
                          HTML("<select name='--encoding'>{}</select>", options));
}

Html picker_of_group(Visit *visit, const char *name, const char *chosen) {
    const json_t *groups = club_groups(club_request(&visit->caller));
    Html options = forms_option("", _("Everyone"), false);
    FOR_EACH_JSON (item, groups) {
        const char *group = json_string_value(item);
        html_add(&options, forms_option(group, group, chosen && strcmp(group, chosen) == 0));
    }
    return html_if(
        json_array_size(groups),
        forms_labelled(_("Group"), HTML("<select name='{}'>{}</select>", name, options)));
}

Html picker_of_any_group(Visit *visit, const char *label, const char *name, const char *value) {
    return HTML("{}{}", forms_text(label, name, value, HTML("list='groups' autocomplete='off'")),
                forms_suggestions("groups", club_groups(club_request(&visit->caller)), ""));
}
