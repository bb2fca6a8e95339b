#include "web/board/proof.h"

#include "mastermind/base/field.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/learning/proofs.h"
#include "web/board/board.h"
#include "web/html/widgets.h"

static Html conclusion_of(const json_t *reply) {
    if (field(reply, "code"))
        return HTML("<p aria-hidden='true'>{}</p>", widget_code(field_text(reply, "code")));
    Html pegs = {0};
    FOR_EACH_JSON (digits, field(reply, "may_be"))
        html_add(&pegs, HTML("<li>{}</li>", widget_code(json_string_value(digits))));
    return HTML("<ol class='may-be'>{}</ol>", pegs);
}

Html proof_steps(const json_t *steps) {
    Html items = {0};
    FOR_EACH_JSON (step, steps)
        html_add(&items, HTML("<li>{}</li>", field_text(step, "text")));
    return html_if(items.size, HTML("<ul class='steps'>{}</ul>", items));
}

Html proof_whole(const json_t *reply, bool with_clues) {
    if (!reply)
        return NO_HTML;
    Html clues =
        html_if(with_clues, board_sample(field(reply, "clues"), format_board_of(reply), NULL));
    return HTML("<div class='help proof' role='status'>{}{}<p><strong>{}</strong></p>{}</div>",
                clues, proof_steps(field(reply, "steps")), phrase_proof_end(reply),
                conclusion_of(reply));
}
