#include "level/format/native/legend.h"

#include "level/format/native/tags.h"

/* Takes whatever the line lacks from `parent`, but for the attributes in `kept`. */
static void inherit(struct attribute_line *line, const struct glyph *parent, attribute_set kept,
                    struct file_position position) {
    struct glyph *glyph = &line->glyph;
    kept |=
        glyph->given | ((glyph->given & GLYPH_SHAPE_ATTRIBUTES) != 0 ? GLYPH_SHAPE_ATTRIBUTES : 0);
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (glyph_has(parent, attribute) && (kept >> attribute & 1) == 0) {
            glyph->given |= ATTRIBUTE_BIT(attribute);
            glyph->values[attribute] = parent->values[attribute];
            line->positions[attribute] = position;
        }
    }
}

/* Returns the glyph that the line is like, or NULL for none. */
static const struct glyph *inherit_from_like(const struct legend *legend,
                                             struct attribute_line *line) {
    if (!glyph_has(&line->glyph, ATTRIBUTE_LIKE)) {
        return NULL;
    }
    struct span name = line->like;
    const struct glyph *parent =
        &legend->glyphs[name.length == 1 ? (unsigned char)name.text[0] : ' '];
    if (!glyph_is_defined(parent)) {
        report_error(line->builder->report, name.position,
                     "unknown glyph '%.*s'; like needs one that is defined above this line",
                     SPAN_SHOWN(name));
        return NULL;
    }
    inherit(line, parent, ATTRIBUTE_BIT(ATTRIBUTE_START), line->positions[ATTRIBUTE_LIKE]);
    return parent;
}

static bool fits_in(const struct glyph *glyph) {
    bool has_own_ground = glyph_has(glyph, ATTRIBUTE_FLOOR) || glyph_has(glyph, ATTRIBUTE_Z) ||
                          glyph_has(glyph, ATTRIBUTE_CEILING);
    if (glyph->shape == CELL_WALL) {
        return glyph_is_opening_wall(glyph) && !has_own_ground;
    }
    bool is_feature = glyph->shape == CELL_DOOR || glyph->shape == CELL_GRATE ||
                      glyph_has(glyph, ATTRIBUTE_THING) || glyph_has(glyph, ATTRIBUTE_START) ||
                      glyph_has(glyph, ATTRIBUTE_TRIGGER) || glyph_has(glyph, ATTRIBUTE_TELEPORT) ||
                      glyph_says_yes(glyph, ATTRIBUTE_EXIT);
    return is_feature && !has_own_ground && !glyph_has(glyph, ATTRIBUTE_TOP);
}

static enum cell_shape shape_of(const struct glyph *glyph) {
    if (glyph_has(glyph, ATTRIBUTE_DOOR)) {
        return CELL_DOOR;
    }
    if (glyph_has(glyph, ATTRIBUTE_GRATE)) {
        return CELL_GRATE;
    }
    attribute_set neutral =
        ATTRIBUTE_BIT(ATTRIBUTE_TOP) | ATTRIBUTE_BIT(ATTRIBUTE_TAG) |
        ATTRIBUTE_BIT(ATTRIBUTE_PICTURE) | ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_FACE) |
        ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_Z) | ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_WIDTH);
    bool is_only_secret = (glyph->given & ~neutral) == ATTRIBUTE_BIT(ATTRIBUTE_SECRET);
    bool is_wall = glyph_has(glyph, ATTRIBUTE_WALL) || glyph_says_yes(glyph, ATTRIBUTE_CRACKED) ||
                   (is_only_secret && glyph_says_yes(glyph, ATTRIBUTE_SECRET));
    return is_wall ? CELL_WALL : CELL_OPEN;
}

static void refuse_if(const struct attribute_line *line, bool is_wrong, enum attribute attribute,
                      const char *why) {
    if (is_wrong && glyph_has(&line->glyph, attribute)) {
        report_error(line->builder->report, line->positions[attribute], "%s %s",
                     attribute_names[attribute], why);
    }
}

static void check_combinations(const struct attribute_line *line) {
    const struct glyph *glyph = &line->glyph;
    bool is_open = glyph->shape == CELL_OPEN;
    bool is_leaf = glyph->shape == CELL_DOOR || glyph->shape == CELL_GRATE;
    const char *one_shape = "does not fit: a cell is only one of wall, door and grate";
    const char *needs_floor = glyph->shape == CELL_OUTSIDE
                                  ? "needs a floor cell, not the outside ground"
                                  : "needs a floor cell, not a wall, door or grate";
    refuse_if(line, is_leaf, ATTRIBUTE_WALL, one_shape);
    refuse_if(line, glyph->shape == CELL_DOOR, ATTRIBUTE_GRATE, one_shape);
    refuse_if(line, !is_open, ATTRIBUTE_THING, needs_floor);
    refuse_if(line, !is_open, ATTRIBUTE_START, needs_floor);
    refuse_if(line, !is_open, ATTRIBUTE_LIFT, needs_floor);
    refuse_if(line, !is_open, ATTRIBUTE_TELEPORT, needs_floor);
    bool is_fixed = is_open || (glyph->shape == CELL_WALL && !glyph_is_opening_wall(glyph));
    refuse_if(line, !is_fixed, ATTRIBUTE_SWITCH, "needs an ordinary wall, a riser or scenery");
    refuse_if(line, !is_fixed, ATTRIBUTE_READ, "needs an ordinary wall, a riser or scenery");
    refuse_if(line, !is_open && glyph_says_yes(glyph, ATTRIBUTE_EXIT), ATTRIBUTE_EXIT, needs_floor);
    refuse_if(line,
              glyph->shape != CELL_DOOR && !glyph_has(glyph, ATTRIBUTE_SWITCH) &&
                  glyph_says_yes(glyph, ATTRIBUTE_KEY),
              ATTRIBUTE_KEY, "locks a door; add door=TEXTURE, or place a key with thing=key-red");
    refuse_if(line,
              glyph_says_yes(glyph, ATTRIBUTE_CRACKED) &&
                  (is_leaf || glyph_says_yes(glyph, ATTRIBUTE_SECRET)),
              ATTRIBUTE_CRACKED, "is for an ordinary wall, not a door, grate or push wall");
}

/* What ends the sentence "it has no effect..."; NULL if it may have one. */
static const char *why_unused(const struct glyph *glyph, enum attribute attribute) {
    switch (attribute) {
    case ATTRIBUTE_FLOOR:
    case ATTRIBUTE_CEILING:
    case ATTRIBUTE_SIDE:
    case ATTRIBUTE_Z:
    case ATTRIBUTE_ROOF:
    case ATTRIBUTE_LIGHT:
    case ATTRIBUTE_DAMAGE:
    case ATTRIBUTE_TRIGGER:
        return glyph->shape == CELL_WALL && !glyph_is_opening_wall(glyph) ? "on a plain wall"
                                                                          : NULL;
    case ATTRIBUTE_FACING: /* with a tag, it is for one who teleports there */
        return glyph_has(glyph, ATTRIBUTE_THING) || glyph_has(glyph, ATTRIBUTE_TAG)
                   ? NULL
                   : "without a thing";
    case ATTRIBUTE_REPEAT:
        return glyph_has(glyph, ATTRIBUTE_SWITCH) || glyph_has(glyph, ATTRIBUTE_TRIGGER)
                   ? NULL
                   : "without a switch or trigger";
    case ATTRIBUTE_EVENT:
    case ATTRIBUTE_PHASE_2:
    case ATTRIBUTE_PHASE_3:
    case ATTRIBUTE_DIFFICULTY:
    case ATTRIBUTE_AMBUSH:
        return glyph_has(glyph, ATTRIBUTE_THING) ? NULL : "without a thing";
    case ATTRIBUTE_JAMB:
        return glyph->shape == CELL_DOOR ? NULL : "without a door";
    case ATTRIBUTE_PICTURE_ON:
        return glyph_has(glyph, ATTRIBUTE_SWITCH) && glyph_shows_picture(glyph)
                   ? NULL
                   : "without a switch that shows a picture";
    case ATTRIBUTE_PICTURE_FACE:
    case ATTRIBUTE_PICTURE_Z:
    case ATTRIBUTE_PICTURE_WIDTH:
        return glyph_shows_picture(glyph) ? NULL : "without a picture";
    default:
        return NULL;
    }
}

/* Only a note, since a later glyph may inherit it to good effect. */
static void note_unused_attributes(const struct attribute_line *line) {
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT && !line->has_mistake; attribute++) {
        const char *where = why_unused(&line->glyph, attribute);
        if (where != NULL && (line->written & ATTRIBUTE_BIT(attribute)) != 0) {
            report_note(line->builder->report, line->positions[attribute], "%s has no effect %s",
                        attribute_names[attribute], where);
        }
    }
}

static void check_heights(const struct attribute_line *line) {
    const struct glyph *glyph = &line->glyph;
    fixed top = glyph_value(glyph, ATTRIBUTE_TOP, FIXED_ONE);
    bool has_sky = glyph_value(glyph, ATTRIBUTE_CEILING, 0) == TEXTURE_SKY;
    bool top_matters = glyph->shape == CELL_OPEN
                           ? !has_sky
                           : glyph->shape != CELL_WALL && glyph->shape != CELL_OUTSIDE &&
                                 (!has_sky || glyph_has(glyph, ATTRIBUTE_TOP));
    bool is_inside_out = top_matters && glyph_value(glyph, ATTRIBUTE_Z, 0) > top;
    refuse_if(line, is_inside_out, ATTRIBUTE_Z,
              "is above top (1 by default), so the floor is above the ceiling; raise top");
    refuse_if(line, is_inside_out && !glyph_has(glyph, ATTRIBUTE_Z), ATTRIBUTE_TOP,
              "is below z (0 by default), so the ceiling is below the floor; lower z");
    refuse_if(line, !has_sky && glyph_value(glyph, ATTRIBUTE_ROOF, top) < top, ATTRIBUTE_ROOF,
              "is below top (1 by default); it is the height of the roof's upper side");
}

void legend_read_line(struct legend *legend, struct builder *builder, struct span text) {
    struct span name = span_take_word(&text, "");
    unsigned char character = name.text[0];
    if (name.length != 1 || character <= ' ' || character > '~') {
        report_error(builder->report, name.position,
                     "'%.*s' is not a glyph; begin with one printable ASCII character and a space",
                     SPAN_SHOWN(name));
        return;
    }
    struct glyph *glyph = &legend->glyphs[character];
    if (glyph_is_defined(glyph)) {
        report_error(builder->report, name.position, "glyph '%c' is already defined on line %d",
                     character, glyph->position.line);
        return;
    }
    struct attribute_line line = attribute_line_read(builder, text, name.position);
    inherit_from_like(legend, &line);
    line.glyph.cell_tag = glyph_contents_tag(&line.glyph);
    line.glyph.shape = shape_of(&line.glyph);
    line.glyph.fits_in = fits_in(&line.glyph);
    check_combinations(&line);
    check_heights(&line);
    note_unused_attributes(&line);
    *glyph = line.glyph;
}

static enum cell_shape shape_over(const struct attribute_line *line, const struct glyph *parent) {
    attribute_set shaping = GLYPH_SHAPE_ATTRIBUTES | ATTRIBUTE_BIT(ATTRIBUTE_CRACKED);
    if (parent->shape == CELL_OUTSIDE) {
        shaping |= ATTRIBUTE_BIT(ATTRIBUTE_FLOOR);
    }
    return (line->written & shaping) != 0 ? shape_of(&line->glyph) : parent->shape;
}

static void cover_tags(struct attribute_line *line, const struct glyph *under) {
    struct glyph *glyph = &line->glyph;
    tag_id given = glyph_contents_tag(glyph);
    glyph->cell_tag = tags_cover_cell(line->builder, under->cell_tag, given, glyph->position);
    glyph->values[ATTRIBUTE_TAG] =
        tags_cover_contents(line->builder, glyph_contents_tag(under), given);
}

struct glyph legend_place(const struct legend *legend, struct attribute_line line,
                          const struct glyph *under, bool is_alone) {
    struct glyph *glyph = &line.glyph;
    const struct glyph *parent = inherit_from_like(legend, &line);
    glyph->cell_tag = glyph_contents_tag(glyph);
    if (parent == NULL) {
        parent = under;
        /* An exit or teleporter keeps its pad, as one that fits in does. */
        attribute_set kept =
            glyph_says_yes(glyph, ATTRIBUTE_EXIT) || glyph_has(glyph, ATTRIBUTE_TELEPORT)
                ? ATTRIBUTE_BIT(ATTRIBUTE_FLOOR)
                : 0;
        cover_tags(&line, under);
        inherit(&line, under, kept, glyph->position);
    }
    glyph->shape = shape_over(&line, parent);
    glyph->fits_in = parent->fits_in;
    glyph->is_placed = true;
    check_combinations(&line);
    if (!glyph->fits_in) {
        check_heights(&line);
    }
    if (is_alone) {
        note_unused_attributes(&line);
    }
    return *glyph;
}
