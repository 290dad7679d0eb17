/* Each section lists its chords, tune, bass, figure, drums and cymbals. */
#include "audio/late_songs.h"

/* clang-format off */
/* Slow dub: a deep bass, chords off the beat, and drips for cymbals. */
const struct song song_undertow = {
    80, 16, 0, LEAD_REED, LEAD_VIBES, BASS_DEEP, PLUCK_WOOD, PAD_CHOIR,
    "A2 A3 B3 A6 C5 A4 B4 C3", {
    {"g16 | g | c | g | g | _E | _A | D",
     "z4 G2 _B d3 ^c1 d4 | _B3 G5 z8 | z4 G2 c _e3 d1 _e4 | d12 z4 |"
         "z4 G2 _B d3 f1 g4 | g3 f _e2 _B8 | c3 _e c2 _A8 | A6 ^F2 D4 z",
     "R3 R1 z2 R T F z4 | R3 R1 z2 F, S, R z4", "z2 F z O z F1 F z2 T'",
     "k6 r2 s4 z3 k1 | k3 k3 r2 s6 r1 r", "z2 h z d z h d' z | z2 h d, h z h z d"},
    {"_E16 | _B | c | g | _E | _B | c | D",
     "g6 f2 _e4 _B | d6 f2 d8 | _e6 d2 c4 G | _B6 d2 _B8 |"
         "g6 _b2 g4 _e | f6 d2 f4 _b | g3 f _e2 c4 _e | d12 z4",
     "R4 z2 R F3 T R2", "z2 T1 F z2 O z T1 F O2 z", "k4 r2 k s6 k2", "x2 x1 x h2 d"},
    {"c16 | _A | g | g | c | _A | D | D",
     "c8 _e4 d | c12 z4 | _B6 A2 G4 D | G12 z4 | _e8 g4 f | _e6 c2 _A8 | A4 d ^f a | ^f12 z4",
     "R10 F,2 R4", "O3 F T2 z8", "k8 t,3 t, r2", "z3 d5 d'2 z d,4"}}};

/* The chords and the tune climb a step at a time. */
const struct song song_ascent = {
    140, 0, 0, LEAD_BRASS, LEAD_HOLLOW, BASS_ACID, PLUCK_SAW, PAD_STRINGS,
    "A2 A3 B3 A4 C5 C3 A6 B4 C2 A3 B3 C4", {
    {"b16 | ^c | D | E | ^f | G | A | ^F",
     "B,6 ^F2 B8 | ^C6 ^G2 ^c8 | D6 A2 d4 ^c2 d | e8 B4 z |"
         "^F6 ^c2 ^f8 | G6 d2 g4 ^f2 g | a6 e2 ^c4 e | ^f8 ^A4 ^c",
     "R2 R1 R", "R1 T F O T F O T' F O T' F' O T' F' O'", "k4 s2 k k4 s", "h1 h o2"},
    {"G16 | A | b | D | e | G | ^F | ^F",
     "b3 a g2 d4 g | a3 g e2 ^c4 e | ^f3 e d2 B4 d2 e | ^f12 a4 |"
         "g3 ^f e2 b4 g | b3 a g2 d'8 | ^c'6 ^a ^f4 | ^c12 z4",
     "R3 R O2 R R F O", "O1 T' F' T'", "k4 s k2 k s3 s1", "h2 o"},
    {"e16 | b | C | G | e | b | C | ^F",
     "B16 | z4 d ^c B | e12 g4 | d12 z4 | g16 | z4 ^f e d | e8 g | ^f12 z4",
     "R6 R O4", "R3 F O T' O2 F", "k6 k2 s8", "h2 h h p"}}};

/* Seven quavers to the bar, like a machine with a tooth missing. */
const struct song song_piecework = {
    126, 0, 0, LEAD_FUZZ, LEAD_BRASS, BASS_METAL, PLUCK_WOOD, PAD_STRINGS,
    "A6 A2 A3 B3 A4 C2 C3 B5 A6 B4 C4 A3", {
    {"c14 | c | _E | F | c | c | _A | G",
     "c2 c G c _e3 d | c2 G z10 | _e2 _e _B _e g3 f | f2 c A4 z6 |"
         "c2 c G c _e3 f | g2 ^f g4 _e3 c | _e2 c _A c _e3 c | d4 B G z2",
     "R2 R1 R O2 R S,1 R R2 F", "O1 F O z T' F O z F O T' O F z", "k4 s2 k m s k",
     "h2 h p h h h1 h p2"},
    {"f14 | _A | _E | _B | f | _A | G | G",
     "_a8 g2 f c | _e8 c6 | g8 f2 _e _B | d8 f6 | _a8 _b2 c' _a | c'4 _a _e6 | d4 g b6 | g8 z6",
     "R2 O R O R F O", "R2 T F O T' O F", "k2 k s4 k2 s m'", "p4 h2 h p h o"},
    {"_A14 | g | _D | c | _A | _B | _D | G",
     "z2 C _E _A c6 | _B4 G D6 | z2 _D F _A _d6 | c4 G _E6 |"
         "z2 _E _A c _e6 | f4 d _B6 | _d2 f _a f _d6 | d4 B z6",
     "R3 R R2 z F O", "R1 R O2 R1 R O2 F1 F O2 z", "k3 k m,2 s m t", "h1 h p2 h1 h p2 h1 h h2 p"}}};

/* A waltz for a music box. */
const struct song song_frostbite = {
    88, 0, 2, LEAD_BELL, LEAD_FLUTE, BASS_DEEP, PLUCK_GLASS, PAD_GLASS,
    "A5 A3 B3 C1 C4 A4 B5 C3 A2 B4", {
    {"e12 | e | C | C | a | c | e | B",
     "b4 g e | ^f6 g2 B4 | b4 g e | ^f6 g2 c4 | e4 a c' | c'6 g2 _e4 | e6 ^f2 g4 | ^f8 z4",
     "R8 F4", "z2 F, R T F T", "k8 r4", "z4 x x2 x"},
    {"G12 | D | a | e | C | g | a | B",
     "d4 g6 a2 | a8 ^f4 | c4 e6 ^f2 | g8 e4 | e4 g c' | _b6 a2 g4 | a4 e c | ^d8 B4",
     "R6 R2 F4", "R2 F T F R F,", "k4 r r2 k", "x2 x h x h x"},
    {"a12 | f | a | f | C | _A | F | B",
     "e12 | f4 c _A | A8 c2 e | _a8 f4 | g12 | _a4 _e c | A4 c f | ^f6 ^d2 B4",
     "R12", "F3 R T F,", "k6 m'6", "z6 d'2 z4"}}};

/* The title's tune, soured, for organ and choir. */
const struct song song_sovereign = {
    112, 0, -4, LEAD_ORGAN, LEAD_BRASS, BASS_GROWL, PLUCK_SAW, PAD_CHOIR,
    "A5 A3 B3 C2 C4 A6 A4 B5 B4 C3", {
    {"a16 | f | a | _E | a | _B | f | E",
     "A6 e e4 | f6 e2 c4 _A | A6 c e4 | _e12 _B4 | A6 e a4 | _b6 a2 f4 d | c6 f2 _a4 f | ^g8 e4 z",
     "R2 R1 R R2 R R1 R R2 ^R R", "O1 F T F O F T' F", "k3 k k2 s4 t,2 t,", "h4 h2 m"},
    {"d16 | a | _B | F | g | d | E | E",
     "d'2 a f a d' a f d | c'2 a e a c' a e c | _b2 f d f _b f d _B | a12 c4 |"
         "_b2 g d g _b d' _b g | a2 f d f a d' a f | ^g4 b d' b | ^g8 e",
     "R2 R O R", "R4 F O F", "k2 k s k1 k k2 k s4", "h2 o"},
    {"F16 | ^c | a | f | d | _B | B | E",
     "c8 f | e8 ^c4 ^G | A8 e | f8 c4 _A | d6 f a4 | _b8 f | b6 ^f ^d4 | e12 z4",
     "R3 R R R R2 O", "R1 O F O", "k6 t,2 s4 t,1 t, t,2", "p8 h4 h"}}};

/* Lounge music, for customers who never came. */
const struct song song_catalogue = {
    122, 10, 0, LEAD_VIBES, LEAD_FLUTE, BASS_DEEP, PLUCK_PIANO, PAD_GLASS,
    "A2 A3 B3 A4 C3 B5 C4 A6 B4 A3", {
    {"F16 | d | g | C | a | D | g | C",
     "a3 g a2 z e4 c2 | f3 e f2 z c4 A2 | _B2 d f a4 g2 f4 | e10 z2 c d |"
         "e3 g e2 z c'4 a2 | ^f3 a ^f2 z _e4 d2 | d2 _B d f4 a2 g4 | g10 z6",
     "R6 F2 F6 R2", "T3 F O4 T3 F", "k3 r k2 k r4 k2 | k2 r4 k2 k r3 k3", "x2 x1 x"},
    {"_B16 | _b | a | D | g | _E | F | C",
     "d6 f2 a8 | _d6 f2 g8 | c6 e2 g4 e | ^f12 z4 |"
         "_b6 a2 g4 d | g6 f2 _e4 _B | A2 c e g4 f2 a4 | g12 z4",
     "R4 T F T", "z2 T1 F z2 O3 F T2 z", "k4 r2 k k4 r", "h2 x1 x o2 x1 x"},
    {"_D16 | _E | F | F | _D | _E | g | C",
     "z2 f _a c'4 _a2 f4 | z2 g _b d'4 _b2 g4 | a3 c' a2 g f6 | z8 c2 d f g |"
         "_a3 f _d2 f8 | _b3 g _e2 g8 | a2 g f d _B4 d | c2 e g _b6 z4",
     "R3 R1 z2 F O3 F T2", "O2 F1 T z2 F", "k4 s3 k1 k4 s2 t'", "x1 x h2"}}};
/* clang-format on */
