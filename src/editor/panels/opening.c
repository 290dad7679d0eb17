#include "editor/panels/opening.h"

#include "base/array.h"
#include "editor/panels/sheet_items.h"

static const struct {
    const char *name, *help;
    enum picture_source sheet;
} settings[] = {
    {"name", .help = "The level's name."},
    {"briefing", .help = "One line to show at the start."},
    {"sky", .sheet = PICTURE_SKY},
    {"ground", .sheet = PICTURE_TEXTURE},
    {"sun", .help = "Its colour, such as #fff0d0, or none."},
    {"fog", .help = "The distance at which only fog is left to see, or none."},
    {"fog-colour", .help = "Such as #8090a0."},
    {"view", .help = "The distance past which nothing is drawn."},
    {"par", .help = "A good time, in seconds."},
    {"music", .help = "A track from 0 to 13, or a sound file."},
    {"speaker", .help = "The name over what an overseer action says."},
};

static struct panel *begin(struct editor *editor, enum panel_kind kind, const char *title) {
    editor_close_panel(editor);
    editor->panel.kind = kind;
    editor->panel.title = title;
    editor_say(editor, "%s", "");
    return &editor->panel;
}

static void begin_prompt(struct editor *editor, enum panel_kind kind, const char *title,
                         const char *text, const char *help) {
    begin(editor, kind, title)->help = help;
    if (!prompt_begin(&editor->panel.prompt, text)) {
        editor_close_panel(editor);
        editor_say(editor, "That line is too long to change here; use a text editor");
    }
}

static const char *value_of(struct editor *editor, enum part part, const char *name) {
    struct span value;
    outline_find_line(&editor->draft.outline, part, name, &value);
    return pool_keep(&editor->draft.strings, value);
}

void panel_open_menu(struct editor *editor) {
    struct picker *picker = &begin(editor, PANEL_MENU, "Editor")->picker;
    for (int command = EDIT_PLAY; command <= EDIT_QUIT; command++) {
        picker_add(picker, (struct item){.label = command_label(command), .number = command});
    }
}

void panel_open_settings(struct editor *editor) {
    struct picker *picker = &begin(editor, PANEL_SETTINGS, "Settings")->picker;
    for (int i = 0; i < ARRAY_LENGTH(settings); i++) {
        const char *name = settings[i].name;
        picker_add(picker,
                   (struct item){name, value_of(editor, PART_SETTINGS, name), name, .number = i});
    }
}

void panel_open_setting(struct editor *editor, int index) {
    const char *name = settings[index].name, *value = value_of(editor, PART_SETTINGS, name);
    if (settings[index].sheet != PICTURE_NONE) {
        struct picker *picker = &begin(editor, PANEL_SETTING_TEXTURES, name)->picker;
        sheet_list_textures(picker, &editor->draft, settings[index].sheet);
        picker_go_to(picker, value);
    } else {
        begin_prompt(editor, PANEL_SETTING, name, value, settings[index].help);
    }
    editor->panel.name = name;
}

void panel_open_events(struct editor *editor) {
    const struct level *level = draft_level(&editor->draft);
    struct picker *picker = &begin(editor, PANEL_EVENTS, "Events")->picker;
    for (int id = EVENT_NONE + 1; id < level->event_count; id++) {
        const char *name = pool_keep(&editor->draft.strings, span_of(level->events[id].name));
        picker_add(picker, (struct item){name, value_of(editor, PART_EVENTS, name), .value = name});
    }
    picker_add(picker, (struct item){.label = "A new event..."});
}

void panel_open_event(struct editor *editor, const char *name) {
    const char *help = "Actions, between commas: open TAG, close TAG, floor TAG Z, ceiling TAG Z, "
                       "spawn TAG, light TAG 0, say \"TEXT\", sound NAME, wait SECONDS, and more.";
    if (name == NULL) {
        begin_prompt(editor, PANEL_EVENT, "Type NAME = ACTIONS", "", help);
    } else {
        begin_prompt(editor, PANEL_EVENT, name, value_of(editor, PART_EVENTS, name), help);
    }
    editor->panel.name = name;
}

void panel_open_findings(struct editor *editor) {
    struct findings *findings = &editor->findings;
    findings_finish(findings, &editor->draft);
    if (findings->count == 0) {
        editor_say(editor, "No problems: the level can be finished");
        return;
    }
    struct picker *picker = &begin(editor, PANEL_FINDINGS, "Problems and notes")->picker;
    for (int i = 0; i < findings->count; i++) {
        picker_add(picker, (struct item){.label = findings->items[i].text,
                                         .number = i,
                                         .rgb = findings->items[i].is_error ? COLOUR_DANGER : 0});
    }
}

void panel_open_links(struct editor *editor) {
    struct target target = editor_target(editor);
    struct panel *panel = begin(editor, PANEL_LINK, "What should happen?");
    int count = link_list_choices(&editor->draft, &editor->link_source, &target, panel->links);
    for (int i = 0; i < count; i++) {
        picker_add(&panel->picker, (struct item){.label = panel->links[i].label, .number = i});
    }
    if (count == 0) {
        editor_close_panel(editor);
        editor_say(editor, "Nothing here can be worked. Aim at a door, floor, light or thing");
    }
}

static const char *title_of(enum attribute surface) {
    switch (surface) {
    case ATTRIBUTE_WALL:
        return "Wall or door";
    case ATTRIBUTE_FLOOR:
        return "Floor";
    case ATTRIBUTE_CEILING:
        return "Ceiling";
    case ATTRIBUTE_SIDE:
        return "Sides of steps and lintels";
    case ATTRIBUTE_JAMB:
        return "Door frame";
    case ATTRIBUTE_PICTURE_ON:
        return "Picture once switched on";
    default:
        return "Picture on the wall";
    }
}

void panel_open_textures(struct editor *editor, enum attribute surface) {
    struct target target = editor_target(editor);
    struct description cell = draft_cell(&editor->draft, target.x, target.y);
    struct panel *panel = begin(editor, PANEL_TEXTURES, title_of(surface));
    panel->surface = surface;
    if (surface == ATTRIBUTE_CEILING) {
        picker_add(&panel->picker,
                   (struct item){"sky", .value = "sky", .rgb = 0x5890e8, .source = PICTURE_COLOUR});
    } else if (attribute_is_picture(surface)) {
        picker_add(&panel->picker, (struct item){.label = "none"});
    }
    sheet_list_textures(&panel->picker, &editor->draft,
                        attribute_is_picture(surface) ? PICTURE_SIGN : PICTURE_TEXTURE);
    picker_go_to(&panel->picker, description_value(&cell, &editor->draft.strings, surface));
}

static bool has_surface(struct editor *editor, enum attribute surface) {
    struct target target = editor_target(editor);
    enum cell_shape shape = draft_kind(&editor->draft, target.x, target.y)->shape;
    if (surface == ATTRIBUTE_JAMB) {
        return shape == CELL_DOOR;
    }
    if (surface == ATTRIBUTE_PICTURE_ON) {
        struct description cell = draft_cell(&editor->draft, target.x, target.y);
        return description_has(&cell, ATTRIBUTE_SWITCH) && !description_has(&cell, ATTRIBUTE_THING);
    }
    return area_size(target.area) > 1 || surface == ATTRIBUTE_PICTURE ||
           shape != (surface == ATTRIBUTE_WALL ? CELL_OPEN : CELL_WALL);
}

void panel_open_next_surface(struct editor *editor) {
    static const enum attribute surfaces[] = {
        ATTRIBUTE_FLOOR, ATTRIBUTE_CEILING, ATTRIBUTE_SIDE,      ATTRIBUTE_WALL,
        ATTRIBUTE_JAMB,  ATTRIBUTE_PICTURE, ATTRIBUTE_PICTURE_ON};
    int next = 0;
    while (surfaces[next] != editor->panel.surface) {
        next++;
    }
    do {
        next = (next + 1) % ARRAY_LENGTH(surfaces);
    } while (!has_surface(editor, surfaces[next]));
    panel_open_textures(editor, surfaces[next]);
}

void panel_open_things(struct editor *editor) {
    struct picker *picker = &begin(editor, PANEL_THINGS, "Things")->picker;
    sheet_list_things(picker, &editor->draft);
    picker_go_to(picker, editor->brush.value);
}

void panel_open_lights(struct editor *editor) {
    struct picker *picker = &begin(editor, PANEL_LIGHTS, "Lights")->picker;
    sheet_list_lights(picker);
    picker_go_to(picker, editor->brush.value);
}

void panel_open_attributes(struct editor *editor) {
    struct target target = editor_target(editor);
    struct string_pool *strings = &editor->draft.strings;
    struct description cell = draft_cell(&editor->draft, target.x, target.y);
    const char *help = "Attributes:";
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        help = i == ATTRIBUTE_LIKE ? help : pool_format(strings, "%s %s", help, attribute_names[i]);
    }
    begin_prompt(editor, PANEL_ATTRIBUTES,
                 area_size(target.area) == 1
                     ? pool_format(strings, "Cell %d,%d", target.x, target.y)
                     : "What you change goes to the whole selection",
                 pool_format(strings, "%s ", description_text(&cell, strings)), help);
}
