#include "generate/layout/loops.h"

#include "generate/layout/link_cut.h"
#include "generate/layout/passage.h"

enum {
    MAX_LINK_LENGTH = 6,
    EXTRA_LOOPS = 2,
};

static bool suits_ledge(const struct tilemap *tilemap, const struct link *link) {
    return link_suits_ledge(link->from_z, link->to_z, link_top(tilemap, link));
}

/* The shortest and widest link from `near` to `far`. */
static bool find_link(const struct floor_plan *plan, int near, int far, bool allows_ledge,
                      struct link *best) {
    const struct tilemap *tilemap = &plan->tilemap;
    int best_score = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (tilemap->cells[at].room != near || tilemap->cells[at].glyph != GLYPH_ANY_OPENING) {
            continue;
        }
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
            struct link link;
            if (!link_find(tilemap, (struct port){at, way}, MAX_LINK_LENGTH, &link) ||
                link.to != far || !link.joins_doorways ||
                tilemap->cells[at + (link.length - 1) * tilemap_step(way, 0)].glyph !=
                    GLYPH_ANY_OPENING ||
                !(link_can_be_walked(&link) || (allows_ledge && suits_ledge(tilemap, &link)))) {
                continue;
            }
            link_widen(tilemap, &link, 1);
            int score = MAX_LINK_LENGTH - link.length + link_width(&link);
            if (score > best_score) {
                best_score = score;
                *best = link;
            }
        }
    }
    return best_score > 0;
}

static bool link_directly(struct floor_plan *plan, int near, int far, bool is_one_way) {
    struct link link;
    if (!find_link(plan, near, far, true, &link)) {
        return false;
    }
    enum link_kind kind = suits_ledge(&plan->tilemap, &link) ? LINK_LEDGE
                          : is_one_way                       ? LINK_SHORTCUT
                          : link_width(&link) > 1            ? LINK_ARCH
                                                             : LINK_DOOR;
    if (kind == LINK_SHORTCUT || kind == LINK_DOOR) {
        link.left = link.right = 0;
    }
    link_cut(plan, &link, kind);
    return true;
}

/* To the room that the graph wants, or else to any other that is open by then. */
static bool loop_back(struct floor_plan *plan, int room) {
    const struct graph_node *node = &plan->graph.rooms[room];
    bool is_one_way = node->part == PART_VAULT;
    for (int other = -1; other < room; other++) {
        int target = other < 0 ? node->loops_to : other;
        if (target != node->parent && other != node->loops_to &&
            part_is_ordinary(floor_plan_part(plan, target)) &&
            graph_is_open_by(&plan->graph, target, room) &&
            (link_directly(plan, target, room, is_one_way) ||
             passage_dig(plan, room, target, is_one_way))) {
            return true;
        }
    }
    return false;
}

static bool may_be_joined(const struct graph *graph, int near, int far) {
    const struct graph_node *later = &graph->rooms[far];
    return part_is_ordinary(graph->rooms[near].part) && part_is_ordinary(later->part) &&
           later->parent != near && later->loops_to == NO_ROOM && near != 0 &&
           graph_is_open_by(graph, near, far);
}

bool loops_make(struct floor_plan *plan) {
    const struct graph *graph = &plan->graph;
    int room_count = graph->count, made = 0, extra = 0;
    for (int room = 0; room < room_count; room++) {
        made += graph->rooms[room].loops_to != NO_ROOM && loop_back(plan, room);
    }
    for (int far = room_count - 1; far > 0 && made > 0 && extra < EXTRA_LOOPS; far--) {
        bool is_joined = false;
        for (int near = 0; near < far && !is_joined; near++) {
            is_joined =
                may_be_joined(graph, near, far) &&
                link_directly(plan, near, far, graph->rooms[near].zone != graph->rooms[far].zone);
        }
        extra += is_joined;
    }
    return made > 0;
}
