#include "render/battle/troops.h"

typedef MootFigurePart Part;

#define CLOTH MOOT_PAINT_WHITE
#define STEEL MOOT_PAINT_STEEL
#define SKIN MOOT_PAINT_SKIN
#define WOOD MOOT_PAINT_TIMBER
#define LEATHER MOOT_PAINT_LEATHER
#define GOLD MOOT_PAINT_GOLD
#define INK MOOT_PAINT_BLACK
#define LIVERY MOOT_PAINT_LIVERY

/* Men on foot. */

static const Part standing[] = {
  { LEATHER, 7, "M43 64 L39 78 L36 91 L40 91 M49 64 L53 77 L53 91 L58 91" },
  { CLOTH, 0, "M37 38 Q46 32 55 38 L57 69 L35 69 Z" },
  { SKIN, 0, "O47 27 8" },
  { 0 },
};

static const Part running[] = {
  { SKIN, 7, "M42 64 L34 77 L20 80 L19 85 M48 64 L62 73 L60 90 L66 90" },
  { CLOTH, 0, "M40 37 Q49 32 57 39 L54 68 L34 66 Z" },
  { SKIN, 0, "O51 27 8" },
  { 0 },
};

static const Part helmet[] = {
  { STEEL, 0, "M38 27 C38 17 44 15 47 10 C50 15 56 17 56 25 L44 26 L43 34 L37 34 Z" },
  { 0 },
};

static const Part kettle_hat[] = {
  { STEEL, 0, "M34 26 L39 21 C40 12 54 12 55 21 L60 26 Z" },
  { 0 },
};

static const Part sword_and_shield[] = {
  { STEEL, 5.5, "M27 28 L41 4" },
  { CLOTH, 7, "M40 41 L28 42 L26 31" },
  { GOLD, 3.5, "M21 24 L34 31" },
  { LIVERY, 0, "M45 40 L70 40 C71 58 66 68 57 75 C48 68 44 58 45 40 Z" },
  { CLOTH, 4, "M58 43 L58 69 M48 51 L67 51" },
  { 0 },
};

static const Part spear_and_shield[] = {
  { WOOD, 3.6, "M63 91 L63 16" }, { STEEL, 0, "M63 1 L68 16 L63 21 L58 16 Z" },
  { CLOTH, 0, "O50 55 15" },      { LIVERY, 0, "O50 55 12" },
  { GOLD, 0, "O50 55 4" },        { 0 },
};

static const Part pike[] = {
  { WOOD, 3.6, "M31 84 L79 9" },
  { STEEL, 0, "M86 -2 L82 12 L75 8 Z" },
  { LIVERY, 6.5, "M45 42 L48 53 L57 46" },
  { 0 },
};

static const Part axe[] = {
  { SKIN, 0, "M40 37 Q49 32 57 39 L55 56 L37 54 Z" },
  { MOOT_PAINT_FIRE, 0, "M59 22 C55 13 44 14 41 19 L31 22 L38 27 L33 35 L46 32 L49 24 Z" },
  { MOOT_PAINT_FIRE, 0, "M50 31 L59 30 L58 42 Z" },
  { WOOD, 4, "M66 46 L72 7" },
  { STEEL, 0, "M70 11 L83 4 Q90 17 82 29 L69 20 Z" },
  { SKIN, 6.5, "M52 42 L60 48 L67 39" },
  { 0 },
};

static const Part longbow[] = {
  { LIVERY, 0, "M56 22 C53 13 42 14 33 15 C38 22 36 32 36 40 L48 38 L46 24 Z" },
  { CLOTH, 1.5, "M64 7 L45 43 L64 81" },
  { WOOD, 4.5, "M64 7 C82 26 82 62 64 81" },
  { CLOTH, 6.5, "M50 43 L73 44 M42 42 L29 40 L44 45" },
  { STEEL, 0, "M91 43 L81 38 L81 48 Z" },
  { 0 },
};

static const Part javelin_and_shield[] = {
  { WOOD, 3.4, "M12 24 L70 9" },
  { STEEL, 0, "M83 5 L71 14 L68 5 Z" },
  { SKIN, 6.5, "M43 41 L30 36 L31 21" },
  { LEATHER, 0, "M42 26 C42 14 59 14 60 24 Z" },
  { CLOTH, 0, "M61 34 C75 36 75 70 61 72 C47 70 47 36 61 34 Z" },
  { LIVERY, 4.5, "M61 40 L61 66" },
  { 0 },
};

static const Part sling[] = {
  { CLOTH, 2, "M34 20 L17 11 M17 11 C30 -1 62 0 74 10" },
  { STEEL, 0, "O16 12 5" },
  { SKIN, 6.5, "M43 41 L32 35 L34 21 M54 42 L65 47 L77 41" },
  { LEATHER, 0, "M42 29 C40 14 58 14 60 23 L49 24 Z" },
  { LIVERY, 4, "M38 56 L53 58" },
  { 0 },
};

static const Part handgun[] = {
  { WOOD, 6, "M36 46 L56 39" },
  { STEEL, 5, "M54 39 L76 35" },
  { LIVERY, 6.5, "M45 43 L53 52 L61 43" },
  { CLOTH, 0, "O87 27 7 O82 17 5" },
  { GOLD, 0, "M77 35 L85 28 L84 33 L93 33 L85 37 L88 42 Z" },
  { 0 },
};

static const Part banner[] = {
  { WOOD, 3.6, "M62 91 L62 5" },
  { CLOTH, 0, "M63 7 L89 7 L81 18 L89 29 L63 29 Z" },
  { LIVERY, 6.5, "M46 43 L53 53 L62 49" },
  { 0 },
};

static const Part tricorne[] = {
  { LIVERY, 0, "M37 38 Q46 32 55 38 L54 62 L31 75 Z" },
  { CLOTH, 3, "M40 39 L53 60 M53 39 L39 60" },
  { INK, 0, "M33 16 L42 19 Q47 10 53 18 L63 17 L56 25 L38 25 Z" },
  { CLOTH, 2, "M33 16 L42 20 L53 20 L63 17" },
  { 0 },
};

static const Part musket[] = {
  { STEEL, 2.5, "M62 20 L64 1" },
  { WOOD, 4.5, "M57 68 L62 18" },
  { SKIN, 0, "O58 58 4" },
  { 0 },
};

static const Part bill[] = {
  { WOOD, 3.6, "M61 91 L64 24" },
  { STEEL, 0, "M61 28 L62 1 L67 9 Q78 6 79 17 Q72 14 69 28 Z M62 15 L54 18 L62 21 Z" },
  { LIVERY, 6.5, "M45 42 L52 53 L62 50" },
  { 0 },
};

static const Part harness[] = {
  { STEEL, 8, "M43 64 L38 78 L35 91 L41 91 M49 64 L54 77 L54 91 L61 91" },
  { STEEL, 0, "M36 37 Q46 31 56 37 L58 67 L34 67 Z" },
  { LIVERY, 0, "M40 40 L52 40 L54 64 L38 64 Z" },
  { STEEL, 0, "M33 31 C38 26 36 15 47 14 C57 15 58 24 57 34 L40 34 Z" },
  { INK, 2.2, "M47 24 L57 24" },
  { 0 },
};

static const Part poleaxe[] = {
  { WOOD, 3.6, "M44 72 L72 12" },
  { STEEL, 0, "M77 1 L74 15 L85 15 L79 30 L69 24 L61 15 L70 14 Z" },
  { STEEL, 6.5, "M45 42 L52 50 L59 42" },
  { 0 },
};

static const Part lamellar[] = {
  { LIVERY, 0, "M37 38 L55 38 L61 71 L31 71 Z M28 39 L39 36 L38 53 L27 53 Z" },
  { GOLD, 2, "M40 46 L55 46 M38 54 L56 54 M34 62 L58 62 M33 69 L59 69 M29 46 L37 45" },
  { INK, 0, "M31 35 L38 23 C39 13 55 13 56 23 L44 25 L43 34 Z" },
  { GOLD, 3.5, "M44 4 Q46 17 52 17 Q60 15 62 4" },
  { 0 },
};

static const Part katana[] = {
  { STEEL, 4, "M68 45 C80 34 86 20 87 6" },
  { INK, 4.5, "M62 51 L69 44" },
  { CLOTH, 6.5, "M48 43 L55 52 L63 50" },
  { 0 },
};

static const Part back_banner[] = {
  { WOOD, 2.5, "M34 50 L32 2 L17 2" },
  { CLOTH, 0, "M17 3 L31 3 L32 33 L18 33 Z" },
  { LIVERY, 0, "O25 14 5" },
  { 0 },
};

static const Part jingasa[] = {
  { LIVERY, 0, "M38 40 L54 40 L56 62 L36 62 Z" },
  { WOOD, 0, "M29 25 L47 11 L65 25 Z" },
  { 0 },
};

static const Part yumi[] = {
  { CLOTH, 1.5, "M62 0 L45 45 L66 74" },
  { WOOD, 4, "M62 0 C78 16 80 56 66 74" },
  { CLOTH, 6.5, "M50 43 L73 48 M42 42 L29 40 L44 46" },
  { STEEL, 0, "M91 47 L81 42 L81 52 Z" },
  { 0 },
};

static const Part war_fan[] = {
  { GOLD, 0, "M67 42 L62 18 Q80 10 90 30 Z" },
  { LIVERY, 0, "O74 26 5" },
  { CLOTH, 6.5, "M48 43 L58 51 L67 42" },
  { 0 },
};

/* Riders. */

#define HORSE_BODY                                                                                 \
  "M19 53 C26 46 40 51 54 50 C62 47 66 37 74 32 L76 25 L81 32 C86 36 91 44 95 50 L90 55 L80 49 "   \
  "C78 55 77 63 72 69 C62 75 44 73 34 71 C22 73 14 62 19 53 Z"
#define HORSE_TAIL "M19 54 C9 52 11 63 4 69"
#define HORSE_TROT                                                                                 \
  "M70 66 L82 72 L79 83 M65 68 L68 80 L66 91 M26 66 L21 79 L14 90 M34 68 L33 80 L38 91"

static const Part charger[] = {
  { STEEL, 6, HORSE_TROT " " HORSE_TAIL },
  { CLOTH, 0, HORSE_BODY },
  { CLOTH, 0, "M17 56 L76 56 L78 79 L57 80 L50 73 L42 80 L15 79 Z" },
  { LIVERY, 4, "M18 77 L40 77 M59 77 L75 77 M28 56 L28 69 M22 62 L34 62" },
  { INK, 0, "O83 40 2" },
  { 0 },
};

static const Part bay[] = {
  { MOOT_PAINT_CHESTNUT, 6, HORSE_TROT },
  { INK, 5, HORSE_TAIL },
  { MOOT_PAINT_CHESTNUT, 0, HORSE_BODY },
  { INK, 4, "M59 46 C65 42 67 35 73 31" },
  { CLOTH, 0, "M35 50 L57 50 L57 65 L35 65 Z" },
  { INK, 0, "O83 40 2" },
  { 0 },
};

static const Part pony[] = {
  { MOOT_PAINT_DUN, 6,
    "M70 66 L84 70 L94 79 M66 69 L77 79 L72 88 M25 66 L17 78 L6 83 M33 68 L30 81 L21 90" },
  { LEATHER, 5, "M19 54 C12 48 8 55 2 53" },
  { MOOT_PAINT_DUN, 0, HORSE_BODY },
  { LEATHER, 4, "M59 46 C65 42 67 35 73 31" },
  { INK, 0, "O83 40 2" },
  { 0 },
};

#define RIDER_BODY "M38 28 Q46 23 53 28 L53 53 L37 53 Z"
#define RIDER_LEG "M45 51 L53 59 L50 70 L54 71"

static const Part lancer[] = {
  { WOOD, 3.6, "M22 49 L98 11" },
  { GOLD, 0, "M90 14 L74 22 L68 8 Z" },
  { STEEL, 7, RIDER_LEG },
  { STEEL, 0, RIDER_BODY " M39 9 L54 9 L55 25 L38 25 Z" },
  { INK, 2.2, "M47 16 L54 16" },
  { GOLD, 4.5, "M46 7 C42 1 35 2 31 8" },
  { LIVERY, 0, "M36 31 L55 31 C56 44 52 50 45 55 C39 50 35 44 36 31 Z" },
  { 0 },
};

static const Part swordsman[] = {
  { STEEL, 4.5, "M62 24 C70 19 74 11 74 3" },
  { STEEL, 6.5, "M50 32 L59 33 L62 25" },
  { LEATHER, 7, RIDER_LEG },
  { STEEL, 0, RIDER_BODY },
  { SKIN, 0, "O46 19 7" },
  { STEEL, 0, "M38 19 C38 11 43 9 46 3 C49 9 54 11 54 17 Z" },
  { CLOTH, 0, "O41 40 11" },
  { LIVERY, 0, "O41 40 8" },
  { 0 },
};

static const Part horse_archer[] = {
  { LEATHER, 7, RIDER_LEG },
  { CLOTH, 0, RIDER_BODY },
  { LIVERY, 4, "M39 45 L52 45" },
  { SKIN, 0, "O46 19 7" },
  { LEATHER, 0, "M37 19 L39 11 L44 3 L52 11 L55 16 Z" },
  { GOLD, 4, "M59 3 C61 10 72 10 69 23 C77 32 68 37 70 43" },
  { CLOTH, 6, "M50 31 L67 24 M42 31 L29 31 L42 34" },
  { 0 },
};

static const Part hussar[] = {
  { STEEL, 4, "M66 29 C78 26 88 18 92 8" },
  { LIVERY, 7, RIDER_LEG " M50 32 L65 29" },
  { CLOTH, 0, "M40 26 L22 32 L27 48 L40 44 Z" },
  { LIVERY, 0, RIDER_BODY },
  { GOLD, 2, "M42 33 L52 33 M42 39 L52 39 M42 45 L52 45" },
  { SKIN, 0, "O46 20 7" },
  { LEATHER, 0, "M38 17 L37 3 L54 3 L53 16 Z" },
  { CLOTH, 3, "M53 6 L58 -1" },
  { 0 },
};

static const Part samurai_rider[] = {
  { WOOD, 3.4, "M28 52 L88 14" },
  { STEEL, 0, "M99 7 L89 17 L85 12 Z" },
  { CLOTH, 7, RIDER_LEG },
  { LIVERY, 0, RIDER_BODY },
  { GOLD, 2, "M39 35 L52 35 M39 42 L52 42 M39 49 L52 49" },
  { SKIN, 0, "O47 20 7" },
  { INK, 0, "M33 27 L39 17 C40 8 54 8 55 17 L44 19 L43 26 Z" },
  { GOLD, 3, "M44 0 Q46 11 51 11 Q58 10 60 0" },
  { 0 },
};

static const Part commander[] = {
  { LIVERY, 0, "M42 25 C26 28 22 42 10 47 L38 52 Z" },
  { GOLD, 4, "M66 24 L76 10" },
  { STEEL, 6.5, RIDER_LEG " M50 32 L59 31 L66 24" },
  { GOLD, 0, RIDER_BODY },
  { SKIN, 0, "O46 19 7" },
  { GOLD, 0, "M38 15 L37 3 L42 9 L46 1 L50 9 L55 3 L54 15 Z" },
  { 0 },
};

/* Beasts and engines. */

static const Part camel[] = {
  { MOOT_PAINT_DUN, 5.5,
    "M64 62 L72 76 L70 91 M58 64 L58 78 L55 91 M26 62 L19 77 L17 91 M32 64 L32 78 L37 91" },
  { MOOT_PAINT_DUN, 9, "M66 57 C82 62 82 46 82 33 L93 35" },
  { MOOT_PAINT_DUN, 0, "M17 55 C24 48 30 36 43 37 C56 37 58 48 70 52 C70 70 22 74 17 55 Z" },
  { LIVERY, 0, "M32 40 L54 40 L55 58 L31 58 Z" },
  { WOOD, 3, "M58 46 L66 2" },
  { CLOTH, 0, "M37 20 L49 20 L52 42 L34 42 Z O43 12 7" },
  { SKIN, 0, "O46 14 4" },
  { 0 },
};

static const Part team[] = {
  { MOOT_PAINT_CHESTNUT, 5, "M78 70 L88 76 L87 86 M74 72 L75 91 M54 70 L48 90 M58 72 L61 91" },
  { MOOT_PAINT_CHESTNUT, 0,
    "M48 60 C54 54 64 58 71 56 L82 39 L84 34 L87 40 L98 52 L94 57 L86 53 L81 72 C70 78 46 78 48 60 Z" },
  { CLOTH, 2, "M30 66 L78 64 M76 54 L80 68" },
  { 0 },
};

#define CART_WHEEL                                                                                 \
  { LEATHER, 0, "O22 76 16" },                                                                     \
  {                                                                                                \
    CLOTH, 2.5, "O22 76 13 M9 76 L35 76 M22 63 L22 89 M13 67 L31 85 M31 67 L13 85"                 \
  }

static const Part chariot[] = {
  { WOOD, 3, "M12 24 L58 8" },
  { CLOTH, 0, "M18 31 L33 31 L34 56 L17 56 Z" },
  { SKIN, 0, "O26 23 7" },
  { GOLD, 0, "M18 21 C18 10 34 10 34 20 Z M6 58 L30 46 L42 46 L42 72 L6 72 Z" },
  CART_WHEEL,
  { 0 },
};

static const Part limber[] = {
  { GOLD, 8, "M2 48 L24 56" },
  { LIVERY, 0, "M14 50 L42 50 L42 68 L14 68 Z" },
  { CLOTH, 0, "M26 32 L39 32 L41 50 L25 50 Z" },
  { SKIN, 0, "O33 25 6" },
  { INK, 0, "M23 17 L33 13 L44 17 L39 23 L27 23 Z" },
  CART_WHEEL,
  { 0 },
};

static const Part cannon[] = {
  { LIVERY, 9, "M54 58 L34 66 L6 87" },
  { GOLD, 0, "M26 42 L88 29 L92 27 L95 42 L90 41 L31 60 C22 60 19 46 26 42 Z O21 53 4" },
  { LEATHER, 0, "O54 68 24" },
  { CLOTH, 3, "O54 68 20 M34 68 L74 68 M54 48 L54 88 M40 54 L68 82 M68 54 L40 82" },
  { INK, 0, "O54 68 5" },
  { 0 },
};

static const Part elephant[] = {
  { MOOT_PAINT_HIDE, 13, "M22 68 L20 87 M36 70 L38 87 M56 70 L54 87 M66 66 L70 87" },
  { MOOT_PAINT_HIDE, 3, "M13 50 L6 68" },
  { MOOT_PAINT_HIDE, 8, "M83 48 C92 58 85 72 89 80 Q92 85 96 81" },
  { MOOT_PAINT_HIDE, 0,
    "M12 56 C12 34 40 33 62 38 C70 26 88 32 88 48 L82 62 L72 64 C68 80 14 82 12 56 Z" },
  { INK, 2, "M69 40 C55 38 57 62 69 61" },
  { CLOTH, 4, "M80 59 Q90 65 97 55" },
  { INK, 0, "O79 44 2" },
  { GOLD, 0, "M25 36 L53 36 L53 60 L25 60 Z" },
  { LIVERY, 0, "M29 36 L49 36 L49 56 L29 56 Z" },
  { SKIN, 0, "O39 11 6" },
  { CLOTH, 0, "M24 14 L30 14 L30 19 L48 19 L48 14 L54 14 L53 36 L25 36 Z" },
  { 0 },
};

static const Part catapult[] = {
  { WOOD, 6, "M50 72 L18 27" },
  { STEEL, 0, "O21 17 9" },
  { WOOD, 5, "M8 20 Q12 34 28 29" },
  { CLOTH, 2, "M27 42 L15 71" },
  { WOOD, 6.5, "M62 72 L62 34 L86 72 M8 73 L92 73" },
  { LIVERY, 0, "O59 36 7" },
  { LEATHER, 0, "O25 80 12 O75 80 12" },
  { CLOTH, 2.5, "O25 80 9 O75 80 9 M16 80 L34 80 M25 71 L25 89 M66 80 L84 80 M75 71 L75 89" },
  { 0 },
};

const Part moot_figure_flag[] = {
  { WOOD, 3.6, "M0 0 L0 -58" },
  { GOLD, 0, "M1 -57 C12 -62 22 -52 38 -57 L29 -45 L38 -33 C22 -28 12 -38 1 -33 Z" },
  { LIVERY, 0, "O15 -45 6" },
  { 0 },
};

const MootFigure moot_figures[] = {
  { "knight", 1, 0, { charger, lancer } },
  { "cavalry", 1, 0, { bay, swordsman } },
  { "light-cavalry", 1, 0, { pony, horse_archer } },
  { "elephant", 1, 0, { elephant } },
  { "blade", 2, 38, { standing, helmet, sword_and_shield } },
  { "spear", 3, 28, { standing, helmet, spear_and_shield } },
  { "pike", 3, 23, { standing, kettle_hat, pike } },
  { "warband", 2, 34, { running, axe } },
  { "bow", 2, 36, { standing, longbow } },
  { "auxilia", 2, 34, { running, javelin_and_shield } },
  { "psiloi", 1, 0, { running, sling } },
  { "artillery", 1, 0, { catapult } },
  { "gunpowder", 2, 32, { standing, kettle_hat, handgun } },
  { "musketeer", 3, 27, { standing, tricorne, musket } },
  { "hussar", 1, 0, { pony, hussar } },
  { "limber", 1, 0, { team, limber } },
  { "cannon", 1, 0, { cannon } },
  { "samurai", 1, 0, { standing, lamellar, katana } },
  { "mounted-samurai", 1, 0, { bay, back_banner, samurai_rider } },
  { "ashigaru", 1, 0, { standing, jingasa, pike } },
  { "ashigaru-archer", 1, 0, { standing, jingasa, yumi } },
  { "chieftain", 1, 0, { back_banner, standing, lamellar, war_fan } },
  { "billman", 2, 36, { standing, kettle_hat, bill } },
  { "man-at-arms", 2, 36, { harness, poleaxe } },
  { "handgunner", 1, 0, { standing, kettle_hat, handgun } },
  { "chariot", 1, 0, { team, chariot } },
  { "camel", 1, 0, { camel } },
  { "commander", 1, 0, { charger, commander } },
  { NULL, 1, 0, { standing, helmet, banner } },
};
