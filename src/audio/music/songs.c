/* Each section lists its chords, tune, bass, figure, drums and cymbals. */
#include "audio/music/song.h"

/* clang-format off */
static const struct song title = {
    96, 0, 0, LEAD_SAW, LEAD_BELL, BASS_GROWL, PLUCK_SAW, PAD_STRINGS,
    "A3 B3 C5 A2 A4 B3 C3 B4 A1", {
    {"a16 | F | C | G | a | F | G | E",
     "A6 e e4 | f6 e2 c4 A | G6 c e4 | d12 B4 | A6 e a4 | a6 g2 f4 c | d6 e2 d4 B | ^G8 B4 z",
     "R2 R R R R R R O", "R1 F O F T' O F O R F O F T' F' T' O", "k4 s2 z1 k k2 k s4", "h2"},
    {"F16 | G | e | a | d | G | C | E",
     "c4 f a6 g2 | g6 d B4 | e4 g b6 a2 | a6 e c4 | d4 f a6 f2 | g6 a2 b4 g | c'8 g4 e | ^g8 b4 z",
     "R2 R1 R O2 R R R1 R O2 F", "T'1 O F R", "k4 s k2 k s4", "h2 h1 h h2 o"},
    {"d16 | a | _B | F | d | a | E | E",
     "f12 e2 d | e12 c4 | d6 f _b4 | a12 z4 | f6 e2 d4 f | e6 d2 c4 A | B8 d | e12 z4",
     "R6 R F4", "R2 F O T' F' T' O F", "k6 k2 s8", "h4"}}};

static const struct song boss = {
    164, 0, 1, LEAD_FUZZ, LEAD_SAW, BASS_GROWL, PLUCK_CHUG, PAD_STRINGS,
    "A2 A3 B3 A4 C3 C4 A6 B4 C5 B3 A3 C3", {
    {"e16 | e | F | e | e | e | _B | B",
     "e3 e g2 e3 e _b2 | b6 _b2 g4 e | f3 f a2 f3 f c'2 | b12 z4 |"
         "e3 e g2 e3 e _b2 | b6 d'2 b4 g | _b6 f d4 | ^d4 ^f b z",
     "R1 R R2 R1 R O2 R1 R R2 ^R R", "R3 R R2 R3 R R2", "k2 k1 k s2 k k1 k k2 s k", "h2 h h o"},
    {"a16 | _B | a | F | d | _B | B | B",
     "a8 e4 a | _b6 a2 f4 d | e6 a c'4 | c'6 a2 f8 | d'8 a4 f | d'6 c'2 _b4 f | ^f8 b | ^d'12 z4",
     "R2 O1 R", "R2 R1 R", "k2 s k s k s k1 k s2", "o4"},
    {"C16 | D | e | e | C | D | F | B",
     "g2 e c e g4 c' | a2 ^f d ^f a4 d' | b12 a2 g | e12 z4 |"
         "g2 e c e g4 c' | d'4 a ^f a | c'2 a f a c' a f a | b8 ^f4 ^d",
     "R2 R R F R R O F", "R4 R1 R R2 F4 R1 R R2", "k1 k k k s2 k1 k k k k k s2 m", "h2 o"}}};

static const struct song ending = {
    84, 0, 2, LEAD_FLUTE, LEAD_BELL, BASS_ROUND, PLUCK_GLASS, PAD_STRINGS,
    "A5 A3 B3 C4 B4 C3 A1", {
    /* The title's tune, in the major. */
    {"C16 | F | a | G | C | F | G | C",
     "C6 G G4 | A6 G2 F4 C | E6 A c4 | B12 G4 | c6 g g4 | a6 g2 f4 c | d6 e2 d4 B | c12 z4",
     "R6 R2 F4 R", "R,2 F, R T F T R F,", "k6 k2 r8", "h4"},
    {"F16 | G | e | a | d | G | C | C",
     "A4 c f6 e2 | d6 B G4 | G4 B e6 d2 | c6 B2 A8 | F4 A d6 e2 | f6 e2 d4 g | e16 | z8 c4 d",
     "R4 z2 R F4 O", "R,2 R F, R T R F, R", "k4 s2 k k4 s", "h2"},
    {"a16 | e | F | C | F | f | C | G",
     "e8 a | g6 e2 B8 | c4 f a6 g2 | g12 e4 | a6 g2 f4 c | _a6 g2 f4 d | e8 c | d12 z4",
     "R8 F4 R", "T2 R F, R", "k6 k2 s6 k2", "h2 h h o"}}};

static const struct song gatehouse = {
    116, 0, 0, LEAD_HOLLOW, LEAD_SAW, BASS_ACID, PLUCK_SAW, PAD_STRINGS,
    "A2 A3 B3 A6 A4 B4 C1 C3 B2 B3 C5 A4", {
    {"d16 | d | _B | C | d | d | g | A",
     "z2 D F A d3 c A2 | A6 G2 A4 z | z2 D F _B d3 c _B2 | G6 E2 G4 z |"
         "z2 D F A d3 e f2 | e3 d A10 | _B3 A G2 d4 _B | A8 ^c4 z",
     "R2 R O1 R2 R1 R2 R F O", "z2 F1 O z2 F1 T' z2 F1 O z F O2", "k4 s k2 k s4", "h2"},
    {"_B16 | F | C | d | _B | F | g | A",
     "f6 d2 f4 g | a6 g2 f4 c | e6 c2 e4 g | f3 e d10 |"
         "f6 d2 f4 _b | a6 g2 f4 a | g3 f d2 _B4 d | e12 z4",
     "R2 O R O R O R1 R O2", "R1 T F O", "k4 s k s2 k", "h2 o"},
    {"g16 | d | g | d | _E | _B | A | A",
     "d8 _B4 G | A12 z4 | d6 g f2 d | f12 z4 | g8 _e4 _B | d6 f d4 | ^c8 e | A12 z4",
     "R3 R R2 z4 F2 O", "O3 F T2 O3 F T'2", "k6 k2 s6 r2", "h2 h1 h"}}};

static const struct song assembly = {
    132, 0, 0, LEAD_SAW, LEAD_FUZZ, BASS_ACID, PLUCK_SAW, PAD_STRINGS,
    "A6 A2 A3 B3 A4 C2 C3 B5 B4 A6 C4 B3 C1", {
    {"e16 | e | G | A | e | e | C | D",
     "E2 E z G z A B4 | d3 B A2 B4 z | G2 G z B z d e4 | e3 ^c A10 |"
         "E2 E z G z A B4 | d3 e g2 e4 z | g3 e c2 e4 g | ^f3 d A2 d4 z",
     "R1 R O R R O R S, R R O R F R O R", "z2 O z O z O1 O z2 T'", "k4 s k s2 m", "z2 o"},
    {"a16 | C | e | D | a | C | B | B",
     "e6 c2 A4 c | g6 e2 c4 e | b8 a2 g ^f e | ^f12 d4 |"
         "e6 a c'4 | c'6 b2 g4 e | ^f6 ^d B4 | ^d4 ^f b z",
     "z1 R O R", "O1 F T F O F T' F", "k4 s k s", "h1 h o2"},
    {"C16 | b | a | e | C | b | F | B",
     "z4 G2 c e4 c | d6 B ^F4 | z4 E2 A c4 A | B12 z4 |"
         "z4 G2 c e4 g | ^f6 d B4 | c4 f a f | ^f12 z4",
     "R3 R O2 R3 R F2", "R1 F O R F O R F O R F O T' O F T", "k3 k m2 s4 m2 k", "h2"}}};

static const struct song crawlway = {
    102, 22, -2, LEAD_FLUTE, LEAD_HOLLOW, BASS_ROUND, PLUCK_SAW, PAD_STRINGS,
    "A6 A3 B3 A2 A4 C3 B1 B4 C5 A3 C4", {
    {"a16 | D | a | D | a | D | F | E",
     "z2 e1 g a2 e g3 e1 d2 c | d3 A5 z8 | z2 e1 g a2 c' b3 a1 g2 e | ^f3 a5 z8 |"
         "z2 e1 g a2 e g3 e1 _e2 d | d3 c1 A4 z2 A c d | c3 A f2 e4 c | B3 ^G e6 z4",
     "R3 R1 z2 O z1 S F2 S,1 R z2 | R3 R1 z2 F z1 S O2 F T", "z2 T1 F z3 S1 z2 O1 z3 F2",
     "k3 k1 s3 r1 z2 k s3 r1", "h2 h1 h h2 h1 h h2 h1 h o2 h"},
    {"d16 | G | C | F | d | G | E | E",
     "f3 e d2 a6 f2 | g3 f d2 B6 d2 | e3 d c2 g6 e2 | f3 e c2 A8 |"
         "f3 e d2 a4 c' | b3 a g2 d4 f | e6 ^g b4 | d'3 b ^g2 e4 z",
     "R4 T F3 O F2", "F3 O T'2 z4 O2 F", "k4 s3 k1 z2 k s4", "h2 h1 h"},
    {"F16 | e | d | a | F | e | _B | E",
     "a8 g2 a c'4 | b3 g e10 | f8 e2 f a4 | e3 c A10 |"
         "a8 g2 a c'4 | b3 d' b6 g4 | f6 d _B4 | B8 z",
     "R6 R1 z F4 z2 R", "R2 F O F T' F O F", "k6 r2 z k r4", "h4 h2 o"}}};

static const struct song courtyard = {
    124, 0, 2, LEAD_SAW, LEAD_FLUTE, BASS_ROUND, PLUCK_GLASS, PAD_STRINGS,
    "A1 A3 B3 C2 C4 A4 B5 B3 A6 C3 A2 B4", {
    {"C16 | _B | F | C | C | _B | F | G",
     "G4 c2 d e4 g | f6 d _B4 | A4 c2 d f4 a | g12 z4 |"
         "G4 c2 d e4 g | _b6 a2 f4 d | c6 f a4 | g6 d2 B4 z",
     "R3 R R2 R R F O", "R,1 F, R T F T R F,", "k4 s2 k z k s4", "h2 h h o"},
    {"a16 | F | C | G | a | F | _A | _B",
     "a3 g e2 a4 c' | a6 g2 f8 | g3 e c2 g4 c' | b6 a2 g8 |"
         "a3 g e2 a4 c' | c'6 a f4 | _e6 _a c'4 | d'8 _b4 f",
     "R2 R O R", "F3 T R2 F3 T O2", "k4 s k s", "h2 o"},
    {"d16 | a | _B | F | d | e | F | G",
     "z4 A2 d f4 e2 d | e6 c A4 | z4 _B2 d f4 g2 f | c12 z4 |"
         "z4 A2 d f4 a | g6 e B4 | c4 f a c' | b12 z4",
     "R6 F2 O6 F2", "R2 F, T F, F F, T F,", "k3 t t,2 s4 k2 t", "h2"}}};

static const struct song blackout = {
    76, 0, -1, LEAD_BELL, LEAD_FLUTE, BASS_ROUND, PLUCK_GLASS, PAD_STRINGS,
    "A2 A3 B4 C1 C3 A5 B2 B3 C4", {
    {"a16 | a | f | f | a | a | _B | E",
     "e6 c B4 | A12 z4 | c6 _A G4 | F12 z4 | e6 a b4 | c'8 b4 e | f6 d _B4 | ^G12 z4",
     "R3 R5 z6 R2", "z4 F,3 R z6 | z4 F,3 T R2 z4", "k3 k9 r4 | k3 k7 m,6", "z2 h6 h2 h6"},
    {"d16 | _b | d | A | g | d | _E | A",
     "z4 A d e | f8 _d | z4 d f a | e12 ^c4 | d6 g _b4 | a6 f d4 | _e8 G | A12 z4",
     "R6 R2 z4 F", "R,3 F, T2 z8", "k3 k5 s,6 t,2", "h4 h2 h"},
    {"F16 | e | F | ^c | d | a | F | E",
     "A8 c4 e | B12 G4 | A8 c4 f | e8 ^G | F4 A d f | e8 c | c6 B2 A8 | B12 z4",
     "R12 ^F2 F", "T2 z R z F, z R z", "k8 t,3 t, r2", "z4 h"}}};

static const struct song furnace = {
    108, 0, -2, LEAD_FUZZ, LEAD_HOLLOW, BASS_GROWL, PLUCK_CHUG, PAD_STRINGS,
    "A2 A3 B3 A6 C5 C3 A4 B2 B4 C4 A3", {
    {"d16 | d | _E | d | d | d | F | _E",
     "D3 D F2 G _A G4 | F2 D10 z4 | _E3 _E G2 _B4 G | A12 z4 |"
         "d3 d c2 A _A G4 | F2 G A8 z4 | c6 A F4 | G6 _B _E4",
     "R2 R1 R z2 R T R ^R R", "R2 R1 R z2 R z R1 R z2 R", "k2 k1 k s4 k2 k s m", "h2 h o h"},
    {"g16 | _B | d | C | g | _B | A | A",
     "d8 _B2 c d4 | f6 d _B4 | A4 d f a | g12 e4 | g8 d2 g _b4 | _b6 a2 f4 d | e6 ^c A4 | e12 z4",
     "R2 R R R1 R R2 R F S", "R4 R1 R R2", "k2 k s k k k s k1 k", "o4"},
    {"_B16 | A | _B | A | g | _E | d | A",
     "F6 _B d4 | ^c12 A4 | F6 _B f4 | e12 z4 | d3 _B G2 d8 | _e3 _B G2 g8 | f6 e2 d4 A | ^c12 z4",
     "R6 R R2 O", "R6 R R2 R1 R", "k6 k2 s4 m2 m,", "h4"}}};

static const struct song meltdown = {
    150, 0, 3, LEAD_SAW, LEAD_HOLLOW, BASS_ACID, PLUCK_SAW, PAD_STRINGS,
    "A2 A3 B3 A4 C1 C3 B4 A6 A3 C5 C4 B2 B3", {
    {"a16 | a | F | G | a | a | d | E",
     "A2 c e a z g e4 | g3 a e6 z4 | A2 c f a z g f4 | g3 d B6 z4 |"
         "A2 c e a z b c'4 | b3 a e6 z4 | f3 a f2 d4 f | e3 ^G B2 e4 z",
     "R2 R1 R O2 R1 R", "O1 F T F", "k4 s2 z1 s z2 k s4", "h2 h1 h"},
    {"F16 | G | a | C | F | G | E | E",
     "a6 f c4 | b6 g d4 | c'6 b a4 | g12 e4 | a6 c' a4 | b6 d' b4 | ^g8 e4 ^g | b12 z4",
     "R2 O", "R1 F O T' O F R F", "k4 s k s2 k", "z2 o"},
    {"d16 | a | E | a | d | C | _B | E",
     "d4 f2 e d4 A | c4 e2 d c4 A | B4 d2 c B4 ^G | A12 z4 |"
         "f4 a2 g f4 d | e4 g2 f e4 c | d4 f _b f | e12 z4",
     "R3 R R2 F3 F O2", "T'3 O F2", "k6 k2 s6 s1 s", "h2"}}};

/* Slow dub: a deep bass, chords off the beat, and drips for cymbals. */
static const struct song undertow = {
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
static const struct song ascent = {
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
static const struct song piecework = {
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
static const struct song frostbite = {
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
static const struct song sovereign = {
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
static const struct song catalogue = {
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

const struct song *song_of(enum music music) {
    static const struct song *const songs[MUSIC_COUNT] = {
        [MUSIC_TITLE] = &title,
        [MUSIC_ENDING] = &ending,
        [MUSIC_FIRST_TRACK] = &gatehouse,
        &assembly,
        &crawlway,
        &courtyard,
        &blackout,
        &furnace,
        &meltdown,
        &undertow,
        &ascent,
        &piecework,
        &frostbite,
        &sovereign,
        &catalogue,
        [MUSIC_BOSS] = &boss,
    };
    return songs[music];
}
