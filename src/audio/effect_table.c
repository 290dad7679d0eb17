#include "audio/effects.h"

/* The tones that many effects share. Each takes its level first. */
#define CLICK(level, hz, at_ms)                                                                    \
    TONE(NOISE, level, 0, 2, 30, FILTER(BAND, hz, 0, 0), .resonance = 70, .delay_ms = (at_ms))
#define THUMP(level, from_hz, to_hz, ms, at_ms)                                                    \
    TONE(SINE, level, 0, (ms) / 10, ms, GLIDE(from_hz, to_hz, (ms) / 8), .delay_ms = (at_ms))
#define BLAST(level, from_hz, to_hz, ms)                                                           \
    TONE(NOISE, level, 0, (ms) / 25, ms, FILTER(LOW, from_hz, to_hz, (ms) / 6), .drive = 3)
#define CLANG(level, hz, ms, at_ms)                                                                \
    TONE(SINE, level, 0, 0, ms, HZ(hz), .partner = 2760, .modulation = 45, .delay_ms = (at_ms))
#define CHIME(level, hz, ms, at_ms)                                                                \
    TONE(SINE, level, 2, 10, ms, HZ(hz), .partner = 2000, .modulation = 18, .delay_ms = (at_ms))
#define BEEP(level, hz, ms, at_ms)                                                                 \
    TONE(SQUARE, level, 2, ms, 50, HZ(hz), FILTER(LOW, 3000, 0, 0), .delay_ms = (at_ms))
#define BRASS(hz, ms, at_ms)                                                                       \
    TONE(SAW, 26, 12, ms, 100 + (ms), HZ(hz), .partner = 1006, FILTER(LOW, 4500, 1800, 200),       \
         .delay_ms = (at_ms))

/* clang-format off */
const struct sound_effect effect_table[SOUND_COUNT] = {
    /* A shot is a click, a burst of noise that dulls, and a falling sine. */
    [SOUND_PISTOL] = {5, {{CLICK(30, 3800, 0), BLAST(55, 7000, 700, 240),
        THUMP(60, 340, 75, 150, 0), CLICK(10, 2600, 110)}}},
    [SOUND_SHOTGUN] = {4, {{BLAST(75, 6000, 350, 600), THUMP(85, 190, 42, 380, 0),
        CLICK(35, 2400, 0), CLICK(36, 1300, 430), CLICK(42, 1900, 590)}}},
    [SOUND_RIFLE] = {6, {{CLICK(32, 5200, 0),
        TONE(NOISE, 50, 0, 8, 130, HZ(9000), FILTER(BAND, 3200, 900, 30), .drive = 3),
        THUMP(52, 260, 95, 100, 0)}}},
    [SOUND_BREACHER] = {3, {{THUMP(90, 150, 36, 480, 0),
        TONE(NOISE, 60, 0, 20, 260, FILTER(BAND, 900, 220, 50), .resonance = 75, .drive = 3),
        TONE(NOISE, 22, 60, 0, 550, FILTER(BAND, 900, 3800, 250)), CLANG(16, 190, 200, 520)}}},
    [SOUND_DRY_FIRE] = {3, {{CLICK(44, 2900, 0), CLANG(16, 1250, 50, 0), CLICK(16, 1700, 60)}}},
    [SOUND_WEAPON_SWITCH] = {4, {{TONE(NOISE, 16, 60, 0, 110, FILTER(BAND, 700, 2400, 80)),
        CLICK(26, 1500, 110), CLICK(30, 2300, 190), THUMP(18, 220, 130, 70, 190)}}},
    [SOUND_RICOCHET] = {22, {{CLICK(20, 3300, 0),
        TONE(SINE, 9, 6, 10, 260, GLIDE(3600, 1300, 130), .wobble = {70, 25, 30})}}},
    [SOUND_EXPLOSION] = {10, {{BLAST(85, 4200, 120, 1400), THUMP(90, 120, 30, 900, 0),
        TONE(NOISE, 40, 40, 100, 1300, GLIDE(900, 120, 400), FILTER(LOW, 1400, 200, 500))}}},
    [SOUND_WALL_BREACHED] = {6, {{
        TONE(NOISE, 55, 10, 300, 1300, GLIDE(260, 40, 600), FILTER(BAND, 1100, 500, 600),
             .wobble = {13, 400, 70}, .drive = 2),
        THUMP(55, 130, 50, 250, 220), THUMP(42, 160, 60, 200, 470), THUMP(28, 190, 80, 150, 760),
        TONE(NOISE, 12, 300, 100, 1100, FILTER(BAND, 3000, 1500, 800))}}},

    /* Doors are pneumatic: a latch, a hiss and a motor. */
    [SOUND_DOOR_OPEN] = {4, {{CLANG(18, 150, 140, 0),
        TONE(NOISE, 24, 30, 60, 480, FILTER(BAND, 4500, 2000, 250)),
        TONE(SAW, 24, 70, 300, 200, GLIDE(62, 118, 220), .partner = 2020,
             FILTER(LOW, 500, 1100, 250),
             .resonance = 50)}}},
    [SOUND_DOOR_CLOSE] = {4, {{TONE(NOISE, 14, 250, 100, 200, FILTER(BAND, 1600, 3200, 300)),
        TONE(SAW, 22, 50, 340, 140, GLIDE(115, 60, 300), .partner = 2020,
             FILTER(LOW, 1000, 450, 300),
             .resonance = 50),
        THUMP(50, 140, 55, 220, 470), CLANG(18, 125, 260, 470)}}},
    [SOUND_DOOR_LOCKED] = {0, {{CLICK(20, 1100, 0),
        BEEP(18, 156, 90, 20), BEEP(18, 117, 190, 170)}}},
    [SOUND_PUSH_WALL] = {4, {{THUMP(45, 110, 50, 250, 0),
        TONE(NOISE, 50, 120, 1100, 500, HZ(420), FILTER(LOW, 420, 0, 0), .resonance = 50,
             .wobble = {9, 300, 45}),
        TONE(NOISE, 14, 200, 1000, 400, FILTER(BAND, 1500, 0, 0), .wobble = {23, 0, 80})}}},

    /* Good news rises, and is in tune. */
    [SOUND_SECRET] = {0, {{CHIME(20, 587, 500, 0), CHIME(20, 880, 500, 110),
        CHIME(20, 1109, 500, 220), CHIME(18, 1319, 600, 330), CHIME(18, 1661, 1100, 440)}}},
    [SOUND_PICKUP_AMMO] = {5, {{CLICK(32, 1800, 0), CLANG(14, 820, 90, 0), CLICK(36, 2900, 75),
        CLANG(14, 1230, 140, 75)}}},
    [SOUND_PICKUP_HEALTH] = {1, {{TONE(SINE, 22, 15, 60, 200, GLIDE(330, 660, 45)),
        CHIME(20, 990, 380, 110), TONE(NOISE, 6, 60, 0, 260, FILTER(BAND, 3000, 7000, 150))}}},
    [SOUND_PICKUP_KEY] = {0, {{CHIME(22, 1047, 220, 0), CHIME(22, 1568, 260, 80),
        CHIME(22, 2093, 750, 160), CHIME(12, 523, 750, 160)}}},
    [SOUND_PICKUP_WEAPON] = {0, {{CLICK(40, 1300, 0), CLICK(44, 2100, 120),
        THUMP(40, 200, 80, 140, 120), BRASS(147, 260, 200), BRASS(220, 260, 200)}}},

    [SOUND_FOOTSTEP] = {16, {{THUMP(13, 130, 65, 80, 0),
        TONE(NOISE, 13, 3, 0, 90, FILTER(BAND, 1100, 500, 30))}}},
    [SOUND_JUMP] = {7, {{TONE(NOISE, 20, 25, 0, 170, FILTER(BAND, 450, 1500, 80)),
        TONE(SINE, 16, 4, 10, 120, GLIDE(105, 190, 60))}}},
    [SOUND_LAND] = {8, {{THUMP(40, 125, 46, 190, 0),
        TONE(NOISE, 34, 0, 5, 160, FILTER(LOW, 1600, 300, 40)), CLICK(7, 2200, 45)}}},
    /* A voice is a saw through two resonances: the formants of "uh". */
    [SOUND_PLAYER_HURT] = {9, {{THUMP(50, 160, 55, 150, 0),
        TONE(SAW, 36, 8, 70, 170, GLIDE(185, 110, 110), FILTER(BAND, 680, 480, 120),
             .resonance = 80, .drive = 2),
        TONE(SAW, 22, 8, 60, 150, GLIDE(185, 110, 110), FILTER(BAND, 1250, 1000, 120),
             .resonance = 85)}}},
    [SOUND_PLAYER_DEATH] = {2, {{
        TONE(SAW, 38, 15, 380, 700, GLIDE(220, 70, 500), FILTER(BAND, 800, 350, 500),
             .resonance = 80, .drive = 2, .wobble = {11, 30, 25}),
        TONE(SAW, 22, 15, 300, 600, GLIDE(220, 70, 500), FILTER(BAND, 1300, 800, 500),
             .resonance = 85, .wobble = {11, 30, 25}),
        THUMP(60, 150, 45, 250, 0), THUMP(70, 110, 38, 400, 650),
        TONE(SINE, 4, 400, 400, 900, HZ(988), .delay_ms = 500)}}},

    /* The enemies are machines. */
    [SOUND_ENEMY_ALERT] = {12, {{BEEP(22, 620, 45, 0), BEEP(22, 465, 40, 80),
        TONE(SQUARE, 42, 4, 130, 110, GLIDE(520, 1040, 70), .partner = 1414,
             FILTER(BAND, 1500, 0, 0), .wobble = {38, 60, 50}, .delay_ms = 160)}}},
    [SOUND_ENEMY_WIND_UP] = {6, {{
        TONE(SAW, 46, 300, 90, 70, GLIDE(200, 1500, 420), .partner = 1500,
             FILTER(LOW, 900, 6000, 350), .resonance = 50, .wobble = {26, 0, 50})}}},
    [SOUND_ENEMY_SHOT] = {8, {{BLAST(42, 4200, 500, 210), THUMP(36, 240, 80, 120, 0),
        TONE(SQUARE, 16, 0, 10, 110, GLIDE(1300, 180, 25), FILTER(LOW, 4000, 0, 0))}}},
    [SOUND_ENEMY_BOLT] = {8, {{CLICK(14, 4500, 0),
        TONE(SAW, 48, 0, 40, 280, GLIDE(2300, 210, 70), .partner = 1030,
             FILTER(LOW, 7000, 1200, 110), .resonance = 55)}}},
    [SOUND_ENEMY_MISSILE] = {6, {{THUMP(55, 170, 50, 240, 0),
        TONE(NOISE, 36, 50, 180, 700, FILTER(BAND, 450, 2200, 350), .resonance = 45, .drive = 2,
             .wobble = {31, 0, 35})}}},
    [SOUND_ENEMY_SLASH] = {10, {{
        TONE(NOISE, 40, 55, 0, 130, FILTER(BAND, 900, 6000, 70), .resonance = 60),
        CLANG(16, 1850, 260, 60)}}},
    [SOUND_ENEMY_HIT] = {14, {{CLICK(24, 2000, 0), CLANG(30, 410, 190, 0),
        THUMP(24, 260, 130, 70, 0)}}},
    [SOUND_ENEMY_DEATH] = {10, {{BLAST(42, 3200, 300, 420),
        TONE(SQUARE, 20, 0, 220, 520, GLIDE(740, 45, 210), FILTER(LOW, 3000, 500, 300),
             .wobble = {21, 120, 60}),
        CLANG(24, 230, 300, 380), CLANG(15, 345, 260, 530), THUMP(40, 130, 50, 200, 380)}}},
    [SOUND_BOSS_ROAR] = {4, {{
        TONE(SAW, 58, 120, 800, 900, GLIDE(92, 46, 900), .partner = 1414,
             FILTER(LOW, 2200, 350, 900), .resonance = 65, .drive = 4, .wobble = {27, 70, 40}),
        TONE(NOISE, 34, 200, 600, 900, FILTER(BAND, 1300, 400, 800), .resonance = 60, .drive = 2),
        TONE(SINE, 42, 100, 800, 900, GLIDE(60, 36, 900))}}},

    [SOUND_LEVEL_DONE] = {0, {{BRASS(294, 90, 0), BRASS(392, 90, 140), BRASS(494, 700, 280),
        BRASS(587, 620, 420), BRASS(196, 620, 420)}}},
    [SOUND_MENU_MOVE] = {0, {{CHIME(16, 880, 70, 0)}}},
    [SOUND_MENU_CHOOSE] = {0, {{CHIME(20, 660, 90, 0), CHIME(20, 1320, 200, 60)}}},

    [SOUND_LAMP_SWITCH] = {3, {{CLICK(34, 2900, 0), CLICK(24, 1700, 45),
        THUMP(16, 300, 160, 50, 0)}}},
    [SOUND_LAMP_BREAK] = {10, {{
        TONE(NOISE, 44, 0, 6, 220, FILTER(BAND, 7500, 4200, 90), .resonance = 50),
        THUMP(26, 520, 180, 60, 0), CLANG(14, 3100, 160, 40), CLANG(10, 4300, 140, 150),
        CLANG(7, 3700, 120, 270)}}},

    [SOUND_SWITCH] = {4, {{CLICK(30, 900, 0), CLANG(24, 120, 250, 0)}}},
    [SOUND_LIFT_START] = {4, {{CLICK(30, 960, 0), CLANG(24, 137, 250, 0)}}},
    [SOUND_LIFT_STOP] = {4, {{CLICK(30, 1020, 0), CLANG(24, 154, 250, 0)}}},
    [SOUND_GRIND] = {4, {{CLICK(30, 1080, 0), CLANG(24, 171, 250, 0)}}},
    [SOUND_CRUSH] = {4, {{CLICK(30, 1140, 0), CLANG(24, 188, 250, 0)}}},
    [SOUND_TELEPORT] = {4, {{CLICK(30, 1200, 0), CLANG(24, 205, 250, 0)}}},
    [SOUND_SPAWN] = {4, {{CLICK(30, 1260, 0), CLANG(24, 222, 250, 0)}}},
    [SOUND_ALARM] = {4, {{CLICK(30, 1320, 0), CLANG(24, 239, 250, 0)}}},
    [SOUND_TIMER_TICK] = {4, {{CLICK(30, 1380, 0), CLANG(24, 256, 250, 0)}}},
    [SOUND_TERMINAL] = {4, {{CLICK(30, 1440, 0), CLANG(24, 273, 250, 0)}}},
    [SOUND_OVERSEER_VOICE] = {4, {{CLICK(30, 1500, 0), CLANG(24, 290, 250, 0)}}},
    [SOUND_RUBBLE] = {4, {{CLICK(30, 1560, 0), CLANG(24, 307, 250, 0)}}},
    [SOUND_POWER_UP] = {4, {{CLICK(30, 1620, 0), CLANG(24, 324, 250, 0)}}},
    [SOUND_POWER_DOWN] = {4, {{CLICK(30, 1680, 0), CLANG(24, 341, 250, 0)}}},
    [SOUND_GAME_OVER] = {4, {{CLICK(30, 1740, 0), CLANG(24, 358, 250, 0)}}},
    [SOUND_WRENCH_SWING] = {4, {{CLICK(30, 1800, 0), CLANG(24, 375, 250, 0)}}},
    [SOUND_WRENCH_HIT] = {4, {{CLICK(30, 1860, 0), CLANG(24, 392, 250, 0)}}},
    [SOUND_RAYGUN] = {4, {{CLICK(30, 1920, 0), CLANG(24, 409, 250, 0)}}},
    [SOUND_SHOTGUN_PUMP] = {4, {{CLICK(30, 1980, 0), CLANG(24, 426, 250, 0)}}},
    [SOUND_SHIELD_BLOCK] = {4, {{CLICK(30, 2040, 0), CLANG(24, 443, 250, 0)}}},
    [SOUND_BOMBER_FUSE] = {4, {{CLICK(30, 2100, 0), CLANG(24, 460, 250, 0)}}},
    [SOUND_SNIPER_AIM] = {4, {{CLICK(30, 2160, 0), CLANG(24, 477, 250, 0)}}},
    [SOUND_SNIPER_SHOT] = {4, {{CLICK(30, 2220, 0), CLANG(24, 494, 250, 0)}}},
    [SOUND_MENDER_REPAIR] = {4, {{CLICK(30, 2280, 0), CLANG(24, 511, 250, 0)}}},
    [SOUND_GUARD_WAKE] = {4, {{CLICK(30, 2340, 0), BEEP(24, 528, 250, 0)}}},
    [SOUND_GUARD_DEATH] = {4, {{CLICK(30, 2400, 0), CLANG(24, 545, 250, 0)}}},
    [SOUND_RUSHER_WAKE] = {4, {{CLICK(30, 2460, 0), BEEP(24, 562, 250, 0)}}},
    [SOUND_RUSHER_DEATH] = {4, {{CLICK(30, 2520, 0), CLANG(24, 579, 250, 0)}}},
    [SOUND_DRONE_WAKE] = {4, {{CLICK(30, 2580, 0), BEEP(24, 596, 250, 0)}}},
    [SOUND_DRONE_DEATH] = {4, {{CLICK(30, 2640, 0), CLANG(24, 613, 250, 0)}}},
    [SOUND_TURRET_WAKE] = {4, {{CLICK(30, 2700, 0), BEEP(24, 630, 250, 0)}}},
    [SOUND_TURRET_DEATH] = {4, {{CLICK(30, 2760, 0), CLANG(24, 647, 250, 0)}}},
    [SOUND_HEAVY_WAKE] = {4, {{CLICK(30, 2820, 0), BEEP(24, 664, 250, 0)}}},
    [SOUND_HEAVY_DEATH] = {4, {{CLICK(30, 2880, 0), CLANG(24, 681, 250, 0)}}},
    [SOUND_SHIELDER_WAKE] = {4, {{CLICK(30, 2940, 0), BEEP(24, 698, 250, 0)}}},
    [SOUND_SHIELDER_DEATH] = {4, {{CLICK(30, 3000, 0), CLANG(24, 715, 250, 0)}}},
    [SOUND_BOMBER_WAKE] = {4, {{CLICK(30, 3060, 0), BEEP(24, 732, 250, 0)}}},
    [SOUND_BOMBER_DEATH] = {4, {{CLICK(30, 3120, 0), CLANG(24, 749, 250, 0)}}},
    [SOUND_SNIPER_WAKE] = {4, {{CLICK(30, 3180, 0), BEEP(24, 766, 250, 0)}}},
    [SOUND_SNIPER_DEATH] = {4, {{CLICK(30, 3240, 0), CLANG(24, 783, 250, 0)}}},
    [SOUND_MENDER_WAKE] = {4, {{CLICK(30, 3300, 0), BEEP(24, 800, 250, 0)}}},
    [SOUND_MENDER_DEATH] = {4, {{CLICK(30, 3360, 0), CLANG(24, 817, 250, 0)}}},
    [SOUND_BOSS_WAKE] = {4, {{CLICK(30, 3420, 0), BEEP(24, 834, 250, 0)}}},
    [SOUND_BOSS_DEATH] = {4, {{CLICK(30, 3480, 0), CLANG(24, 851, 250, 0)}}},
    [SOUND_OVERSEER_WAKE] = {4, {{CLICK(30, 3540, 0), BEEP(24, 868, 250, 0)}}},
    [SOUND_OVERSEER_DEATH] = {4, {{CLICK(30, 3600, 0), CLANG(24, 885, 250, 0)}}},
};
/* clang-format on */
