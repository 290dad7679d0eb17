#include "raytrace.h"

#include "paint/maths.h"
#include "paint/noise.h"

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
    double edge; /* 1 on a sharp edge, 0 on a flat face */
};

/* Measured over about `width`, so a wide one rounds off the edges nearby. */
static struct vec normal_at(const struct model *model, const struct part *solid, struct vec point,
                            double width) {
    static const struct vec corners[] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}};
    struct vec sum = {0};
    for (int i = 0; i < 4; i++) {
        const struct part *surface;
        struct vec probe = vec_along(point, corners[i], width);
        sum = vec_along(sum, corners[i], solid_distance(model, solid, probe, &surface));
    }
    return vec_unit(sum);
}

static struct spot spot_at(const struct model *model, struct hit hit, struct ray ray) {
    struct spot spot = {.point = vec_along(ray.origin, ray.direction, hit.distance)};
    solid_distance(model, hit.solid, spot.point, &spot.part);
    spot.normal = normal_at(model, hit.solid, spot.point, 0.02 * ray.texel);
    if (hit.solid->shape == SHAPE_BOX) {
        struct vec rounded = normal_at(model, hit.solid, spot.point, 0.55 * ray.texel);
        spot.edge = smooth_step(0.03, 0.2, vec_length(vec_minus(rounded, spot.normal)));
    }
    return spot;
}

/* From 0 where nothing is within `range` of `point` to 1 where something touches it. */
static double crowding(const struct model *model, struct vec point, double range,
                       int ignored_piece) {
    double room = range;
    for (const struct part *part = model->parts; part < model->parts + model->part_count; part++) {
        struct vec offset = vec_minus(point, part->joint.origin);
        if (!part->is_cut && part->piece != ignored_piece &&
            vec_dot(offset, offset) < part->reach * part->reach) {
            const struct part *surface;
            room = lesser(room, solid_distance(model, part, point, &surface));
        }
    }
    return lesser(1 - room / range, 1);
}

/* The shades lost in crevices, and along the seams between pieces. */
static double occlusion(const struct model *model, struct spot spot, double texel) {
    return 2.2 * crowding(model, vec_along(spot.point, spot.normal, 2 * texel), 2 * texel, -1) +
           2.4 * crowding(model, spot.point, 0.8 * texel, spot.part->piece);
}

static struct paint pattern(struct spot spot, double texel) {
    struct material material = spot.part->material;
    struct paint result = paint(material.ramp, material.shade, 0);
    /* In texels, but fixed to the part, so that the pattern moves with it. */
    struct vec at =
        vec_times(joint_local(&spot.part->joint, spot.point), spot.part->joint.scale / texel);
    if (material.finish == STRIPED && sin((at.x + at.y + at.z) * lesser(texel * 1.6, 1)) < 0) {
        result = paint(STEEL, 3, 0);
    } else if (material.finish == RIBBED) {
        result.shade += sin(at.z * 1.8) < -0.2 ? -2 : 0.5;
    } else if (material.finish == CLOTH) {
        result.shade +=
            0.6 * noise_solid(at.x, at.y, at.z) + 0.6 * noise_solid(at.x / 6, at.y / 2, at.z / 6);
    } else if (material.finish == WOOD) {
        result.shade += 1.4 * noise_solid(at.x / 1.5, at.y / 1.5, at.z / 22);
    } else if (material.finish == SCORCHED) {
        double soot = smooth_step(-0.2, 0.5, noise_solid(at.x / 3, at.y / 3, at.z / 3));
        result = paint(soot > 0.8 ? CONCRETE : material.ramp, mix(material.shade, 2.5, soot), 0);
    } else if (material.finish != MATT) {
        double wear = noise_solid(at.x / 2.5, at.y / 2.5, at.z / 6);
        result.shade += 0.5 * wear + spot.edge * (1 + wear) *
                                         greater(0, 0.7 + vec_dot(spot.normal, to_key_light));
    }
    return result;
}

/* Highlights, and for bare metal the mirrored bands of a bright ceiling and a dark floor. */
static double gleam(struct spot spot, struct vec view, double lit) {
    enum finish finish = spot.part->material.finish;
    struct vec mirrored = vec_along(view, spot.normal, -2 * vec_dot(view, spot.normal));
    double highlight = pow(greater(0, vec_dot(mirrored, to_key_light)), 7) * lit;
    if (finish == METAL || finish == RIBBED) {
        return 5 * highlight + 1.3 * sin(7 * mirrored.y - 4 * mirrored.x - 2.4);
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
        if (strength > 0.62) {
            result->ramp = part->material.ramp;
        }
    }
}

static struct paint shade_spot(const struct model *model, struct spot spot, struct ray ray) {
    struct material material = spot.part->material;
    if (material.finish == HAZY || material.finish == GLOWING) {
        double facing = -vec_dot(spot.normal, ray.direction);
        double heat = 4 * facing - 3;
        if (spot.part->shape == SHAPE_PUFF) {
            heat = material.ramp == FIRE ? 8 * facing * facing - 6
                                         : 3 * vec_dot(spot.normal, to_key_light) - 1.5;
        }
        return (material.finish == GLOWING ? glow : flat)(material.ramp, material.shade + heat);
    }
    struct ray to_light = {vec_along(spot.point, spot.normal, 0.3 * ray.texel), to_key_light,
                           ray.texel};
    double lit = first_hit(model, to_light).solid ? 0.35 : 1;
    double light = 5.2 * lit * greater(0, vec_dot(spot.normal, to_key_light)) - 1.9 +
                   0.4 * spot.normal.y +
                   2.6 * smooth_step(0.3, 1, vec_dot(spot.normal, to_rim_light)) -
                   occlusion(model, spot, ray.texel);
    struct paint result = pattern(spot, ray.texel);
    result.shade += light * (0.55 + result.shade / 18) + gleam(spot, ray.direction, lit);
    add_flare_light(model, spot, &result);
    return result;
}

/* A ragged star: 1 in its middle, 0 on its rim and negative outside. */
static double flare_heat(double x, double y, int seed) {
    enum {
        SPIKES = 11
    };
    double around =
        (atan2(y, x) / (2 * M_PI) + 0.5) * SPIKES + 0.3 * noise_solid(x * 4, y * 4, seed);
    double spike = pow(1 - fabs(2 * (around - floor(around)) - 1), 1.3);
    double length = 0.12 + 0.4 * noise_white(wrap((int)floor(around), SPIKES), 0, seed);
    return 1 - hypot(x, y) / (0.5 + length * spike + 0.1 * noise_solid(x * 8, y * 8, seed));
}

static struct paint flare_at(const struct part *flare, struct ray ray) {
    struct vec middle = flare->joint.origin;
    double distance = (middle.z - ray.origin.z) / ray.direction.z;
    struct vec offset = vec_minus(vec_along(ray.origin, ray.direction, distance), middle);
    offset = vec_times(offset, 1 / flare->joint.scale);
    double heat = flare_heat(offset.x / flare->half.x, offset.y / flare->half.y, flare->piece);
    struct paint result = glow(heat > 0 ? flare->material.ramp : CLEAR, 7.5 + 13 * heat);
    result.height = -distance / ray.texel;
    return result;
}

struct paint trace_ray(const struct model *model, struct ray ray) {
    struct hit hit = first_hit(model, ray);
    struct paint result = paint(CLEAR, 0, -INFINITY);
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
