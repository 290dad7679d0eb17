#include "editor/draw/parts.h"

#include "ui/draw/text.h"

/* For when there is no news. Returns its colour, and leaves it empty if there is none. */
static uint32_t find_advice(struct editor *editor, const struct command_names *names,
                            struct error *advice) {
    const struct finding *finding = findings_at(&editor->findings, editor->aim.x, editor->aim.y);
    const char *link = names->commands[EDIT_LINK], *select = names->commands[EDIT_SELECT];
    if (editor->selecting == SELECTING_CORNER && area_size(editor_target(editor).area) == 1) {
        error_set(advice, "Aim at the opposite corner, or press %s again for the whole room",
                  select != NULL ? select : "Select");
    } else if (editor->is_linking) {
        const char *source = link_source_name(&editor->draft, &editor->link_source, advice);
        error_set(advice, "Aim at what the %s is to work, and %s %s again",
                  source != NULL ? source : "switch", link != NULL ? "press" : "choose",
                  link != NULL ? link : "Link");
        return COLOUR_LINK;
    } else if (finding != NULL) {
        error_set(advice, "%s", finding->text);
        return finding_colour(finding);
    }
    return COLOUR_COOL;
}

void message_draw(const struct canvas *canvas, struct rect *space, struct editor *editor,
                  const struct command_names *names) {
    struct error advice = {""};
    const char *text = editor->message.text;
    uint32_t rgb = editor->is_message_bad ? COLOUR_DANGER : COLOUR_COOL;
    if (text[0] == '\0' || editor->ticks >= editor->message_until) {
        rgb = editor->panel.kind == PANEL_NONE ? find_advice(editor, names, &advice) : rgb;
        text = advice.text;
    }
    int most =
        int_max(space->height / canvas->line / 4, 1) * canvas->line + 2 * canvas_space(canvas, 2);
    struct rect box =
        box_cut_bottom(space, int_min(caption_height(canvas, space->width, text), most));
    caption_draw(canvas, &box, rgb, OPACITY_PANEL, text);
}
