#include "trace.h"

#include "maths.h"
#include "noise.h"

#include <stddef.h>

/* From the top left, behind the viewer, as on the textures. */
static const struct vec to_key_light = {-0.52, 0.70, -0.49};
static const struct vec to_rim_light = {0.80, 0.25, 0.54};

struct hit {
    const struct part *solid; /* NULL for a miss */
    double distance;
};

/* The distance to a solid less its cuts. `surface` gets whichever of them is nearest. */
static double solid_distance(const struct model *model, const struct part *solid, struct vec point,
                             const struct part **surface) {
    double distance = part_distance(solid, point);
    *surface = solid;
    for (const struct part *part = solid + 1;
         part < model->parts + model->part_count && part->is_cut; part++) {
        double inside = -part_distance(part, point);
        if (inside > distance) {
            distance = inside;
            *surface = part;
        }
    }
    return distance;
}

static double march(const struct model *model, const struct part *solid, struct ray ray,
                    double limit) {
    struct vec offset = vec_minus(solid->joint.origin, ray.origin);
    double closest = vec_dot(offset, ray.direction);
    double squared = solid->reach * solid->reach - vec_dot(offset, offset) + closest * closest;
    if (squared <= 0) {
        return INFINITY;
    }
    limit = lesser(limit, closest + sqrt(squared));
    double travelled = greater(0, closest - sqrt(squared));
    while (travelled < limit) {
        const struct part *surface;
        double gap =
            solid_distance(model, solid, vec_along(ray.origin, ray.direction, travelled), &surface);
        if (gap < 0.02 * ray.texel) {
            return travelled;
        }
        travelled += gap;
    }
    return INFINITY;
}

static struct hit first_hit(const struct model *model, struct ray ray) {
    struct hit hit = {NULL, INFINITY};
    for (const struct part *part = model->parts; part < model->parts + model->part_count; part++) {
        double distance = part->is_cut ? INFINITY : march(model, part, ray, hit.distance);
        if (distance < hit.distance) {
            hit = (struct hit){part, distance};
        }
    }
    return hit;
}

/* A point on a surface. */
struct spot {
    const struct part *part;
    struct vec point, normal;
};

static struct spot spot_at(const struct model *model, struct hit hit, struct ray ray) {
    static const struct vec corners[] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}};
    struct spot spot = {.point = vec_along(ray.origin, ray.direction, hit.distance)};
    for (int i = 0; i < 4; i++) {
        struct vec probe = vec_along(spot.point, corners[i], 0.05 * ray.texel);
        spot.normal =
            vec_along(spot.normal, corners[i], solid_distance(model, hit.solid, probe, &spot.part));
    }
    spot.normal = vec_unit(spot.normal);
    return spot;
}

/* From 0 in the open to about 1 deep in a crevice. */
static double occlusion(const struct model *model, struct spot spot, double range) {
    struct vec probe = vec_along(spot.point, spot.normal, range);
    double room = range;
    for (const struct part *part = model->parts; part < model->parts + model->part_count; part++) {
        struct vec offset = vec_minus(probe, part->joint.origin);
        if (!part->is_cut && vec_dot(offset, offset) < part->reach * part->reach) {
            const struct part *surface;
            room = lesser(room, solid_distance(model, part, probe, &surface));
        }
    }
    return lesser(1 - room / range, 1);
}

static struct paint pattern(struct spot spot, double texel) {
    struct material material = spot.part->material;
    struct paint result = paint(material.ramp, material.shade, 0);
    /* In texels, but fixed to the part, so that the pattern moves with it. */
    struct vec at =
        vec_times(joint_local(&spot.part->joint, spot.point), spot.part->joint.scale / texel);
    if (material.finish == STRIPED && sin((at.x + at.y + at.z) * 1.05) < 0) {
        result = paint(STEEL, 3, 0);
    } else if (material.finish == RIBBED) {
        result.shade += sin(at.z * 1.8) < -0.2 ? -2 : 0.5;
    } else if (material.finish == CLOTH) {
        result.shade += 0.9 * noise_solid(at.x / 1.3, at.y / 1.3, at.z / 1.3);
    } else if (material.finish == WOOD) {
        result.shade += 1.4 * noise_solid(at.x / 1.5, at.y / 1.5, at.z / 22);
    } else if (material.finish != MATT) {
        result.shade += 0.55 * noise_solid(at.x / 2.5, at.y / 2.5, at.z / 6);
    }
    return result;
}

/* Highlights, and for bare metal the mirrored bands of a bright ceiling and a dark floor. */
static double gleam(struct spot spot, struct vec view, double lit) {
    enum finish finish = spot.part->material.finish;
    struct vec mirrored = vec_along(view, spot.normal, -2 * vec_dot(view, spot.normal));
    double highlight = pow(greater(0, vec_dot(mirrored, to_key_light)), 7) * lit;
    if (finish == METAL || finish == RIBBED) {
        return 4.5 * highlight + 1.1 * sin(4.5 * mirrored.y - 1.5 * mirrored.x);
    }
    return (finish == ENAMEL || finish == STRIPED ? 3.2 : 0.8) * highlight;
}

static void add_flare_light(const struct model *model, struct spot spot, struct paint *result) {
    for (const struct part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->shape != SHAPE_FLARE) {
            continue;
        }
        struct vec offset = vec_minus(part->joint.origin, spot.point);
        double strength = greater(0, 0.35 + vec_dot(vec_unit(offset), spot.normal)) *
                          smooth_step(2.6 * part->reach, 0, vec_length(offset));
        result->shade += 3.5 * strength;
        if (strength > 0.42) {
            result->ramp = part->material.ramp;
        }
    }
}

static struct paint shade_spot(const struct model *model, struct spot spot, struct ray ray) {
    struct material material = spot.part->material;
    if (material.finish == GLOWING) {
        double facing = -vec_dot(spot.normal, ray.direction);
        double heat = spot.part->shape == SHAPE_PUFF ? 8 * facing * facing - 6 : 4 * facing - 3;
        return glow(material.ramp, material.shade + heat);
    }
    struct ray to_light = {vec_along(spot.point, spot.normal, 0.3 * ray.texel), to_key_light,
                           ray.texel};
    double lit = first_hit(model, to_light).solid ? 0.35 : 1;
    double light = 5.4 * lit * greater(0, vec_dot(spot.normal, to_key_light)) - 1.7 +
                   0.7 * spot.normal.y +
                   2.6 * smooth_step(0.3, 1, vec_dot(spot.normal, to_rim_light)) -
                   2.4 * occlusion(model, spot, 2 * ray.texel);
    struct paint result = pattern(spot, ray.texel);
    result.shade += light * (0.55 + result.shade / 18) + gleam(spot, ray.direction, lit);
    add_flare_light(model, spot, &result);
    return result;
}

static struct paint flare_at(const struct part *flare, struct ray ray) {
    struct vec middle = flare->joint.origin;
    double distance = (middle.z - ray.origin.z) / ray.direction.z;
    struct vec offset = vec_minus(vec_along(ray.origin, ray.direction, distance), middle);
    double x = offset.x / (flare->half.x * flare->joint.scale);
    double y = offset.y / (flare->half.y * flare->joint.scale);
    double around = atan2(y, x) * 4 / M_PI + 0.5;
    double spike = pow(1 - fabs(2 * (around - floor(around)) - 1), 1.6);
    double length = 0.25 + 0.35 * noise_white(wrap((int)floor(around), 8), 0, flare->piece);
    double heat = 1 - hypot(x, y) / (0.4 + length * spike + 0.08 * noise_solid(x * 7, y * 7, 0));
    struct paint result = glow(heat > 0 ? flare->material.ramp : CLEAR, 7.5 + 12 * heat);
    result.height = -distance / ray.texel;
    return result;
}

struct paint trace_ray(const struct model *model, struct ray ray) {
    struct hit hit = first_hit(model, ray);
    struct paint result = {CLEAR, 0, -INFINITY, false};
    if (hit.solid) {
        result = shade_spot(model, spot_at(model, hit, ray), ray);
        result.height = -hit.distance / ray.texel;
    }
    for (const struct part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->shape == SHAPE_FLARE) {
            struct paint flare = flare_at(part, ray);
            result = flare.ramp != CLEAR && flare.height > result.height ? flare : result;
        }
    }
    return result;
}
