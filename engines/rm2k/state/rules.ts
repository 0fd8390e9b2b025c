import type { Patches, PatchFiles } from '../../../formats/patches';
import { INT_MAX, INT_MIN } from '../../../formats/numbers';
import { battleRules, type BattleRules } from './battle-rules';

/** Which release of the original runtime a game was made for. */
export interface Edition {
  engine: 2000 | 2003;
  /** 2000 from 1.50 on, 2003 from 1.05 on. */
  updated: boolean;
  /** The official English releases, which are always updated too. */
  english: boolean;
}

/** Every difference between the editions and patches, by name. Code asks for a rule, never for an edition. */
export interface Rules extends BattleRules, PatchFiles {
  /** They pick the game's command set. Stock code asks for a rule instead. */
  patches: Patches;
  /** Scripts can read raw keys, the pointer or the wall clock, so the host has to supply them. */
  readsDevices: boolean;
  /** Scripts can read the screen's size and pixels, so the player may not widen it. */
  readsScreen: boolean;
  /** Pictures and small maps are placed as on a standard screen in the middle of the game's own. */
  centresStandardScreen: boolean;
  /** Pictures can be text, blend, flip, stand at an angle and have a height of their own. */
  picturesHaveLooks: boolean;
  /** A click answers a message. */
  messagesTakeClicks: boolean;
  /** Common events can start with a battle or run beside it. */
  hasBattleCommonEvents: boolean;
  skipsTitle: boolean;
  /** The database can turn the title screen off, and make its window translucent. */
  hasTitleOptions: boolean;
  /** Translucent windows do not depend on the layout of battles. */
  mapWindowsIgnoreBattleLayout: boolean;
  saveSlots: number;
  maxGold: number;
  maxItemCount: number;
  hasSecondTimer: boolean;
  /** Wait can last until the confirm key. */
  canWaitForKey: boolean;
  /** Key Input knows the digits and operators, and can time the wait. Saves store its keys differently. */
  keyInputHasNumbers: boolean;
  teleportSetsFacing: boolean;
  /** A flash or shake can go on until it is stopped. */
  hasEndlessEffects: boolean;
  hasFogAndSand: boolean;
  hasTranslucentWindows: boolean;
  /** An image can be laid over the whole screen. */
  hasScreenFrame: boolean;
  /** A map's count of saves can be in a second chunk. */
  hasSecondSaveCount: boolean;
  /** Losing a random encounter can run an event instead of ending the game. */
  hasDeathHandler: boolean;
  /** The database lists the main menu's commands. */
  hasCustomMenu: boolean;
  /** A battle script goes no further once the last enemy is down. */
  battleScriptsStopAtVictory: boolean;
  /** Picture layers and sprite sheets, the load menu, quitting, and tests of the player's set-up. */
  hasEnglish2003Commands: boolean;
  /** The highest and the lowest value of a variable. */
  variableLimit: number;
  variableMin: number;
  /** How many commands a script may run in one tick. */
  stepBudget: number;
  /** Otherwise pages turn after every command. */
  turnsPagesOnceATick: boolean;
  /** A line that Koma cannot read gives a warning when it first runs. */
  warnsOfUnknownCommands: boolean;
  /** `\c` can name the further swatches of a taller system graphic. */
  hasMoreTextColours: boolean;
  /** A choice can have more options than the window has lines. */
  hasLongChoices: boolean;
  /** Saves hold string variables, the counters of loops, and how each script began. */
  savesManiacChunks: boolean;
  /** Page conditions carry an operator; otherwise they all mean "at least". */
  pagesCompareVariables: boolean;
  /** "This event" in a called common event means the map event that called it. */
  thisEventReachesCaller: boolean;
  /** Otherwise asking for an event's map gives 0. */
  eventsKnowTheirMap: boolean;
  picturesWaitForMessages: boolean;
  /** Move Picture can move a picture that is fixed to the map. */
  movesFixedPictures: boolean;
  /** Move Picture can add rotation or waves to a picture that was shown with neither. */
  moveAddsPictureEffects: boolean;
  /** Pictures have one transparency at the top and another at the bottom. */
  picturesFadeVertically: boolean;
  /** Otherwise pictures are all drawn on one fixed layer. */
  picturesHaveLayers: boolean;
  /** How many pictures a save lists. */
  pictureSlots: number;
  /** Key Input can tell the four directions apart, and knows Shift. */
  keyInputNamesDirections: boolean;
  terrainHasFootsteps: boolean;
  /** The inn's greeting holds %V and %U instead of being pieced together. */
  innTermsHavePlaceholders: boolean;
  /** A chipset changed by an event survives saving and loading. */
  savesKeepChipset: boolean;
}

/** Rules that a game has changed in its database. They win over its edition's, but not over a patched program's. */
export type Limits = Partial<Omit<Rules, 'patches'>>;

const JAPANESE_CODE_PAGE = 932;
const MANIAC_WITH_STOCK_RANGE = 2;

const WHITE_DRAGON: Limits = {
  variableLimit: 999_999_999,
  variableMin: -999_999_999,
  maxActorHp: 99_999,
  maxActorSp: 9999,
  maxBaseStat: 9999,
  maxDamage: 99_999,
  maxGold: 9_999_999,
};
const STAT_DELIMITER: Limits = {
  maxActorHp: 9_999_999,
  maxActorSp: 9_999_999,
  maxBaseStat: 999_999,
  maxBattleStat: 999_999,
};

export function rulesFor(edition: Edition, codePage: number, patches: Patches = {}, limits: Limits = {}): Rules {
  const { english } = edition;
  const is2003 = edition.engine === 2003;
  const updated = edition.updated || english;
  const has2003Commands = is2003 || 'rpg2k3Commands' in patches;
  const hasEnglish2003Commands = (is2003 && english) || 'rpg2k3Commands' in patches;
  const isManiac = patches.maniac !== undefined;
  const isPf = isManiac && 'maniacPf' in patches;
  const hasFullRange = isManiac && patches.maniac !== MANIAC_WITH_STOCK_RANGE;
  const variableLimit = hasFullRange ? INT_MAX : is2003 ? 9_999_999 : 999_999;
  return {
    ...battleRules({ is2003, isEnglish: english, isLater: updated, isJapanese: codePage === JAPANESE_CODE_PAGE }),
    patches,

    readsScreen: isManiac,
    centresStandardScreen: 'fakeResolution' in patches,
    picturesHaveLooks: 'maniac' in patches,
    messagesTakeClicks: 'maniac' in patches,
    hasBattleCommonEvents: 'maniac' in patches,

    actorClasses: has2003Commands,
    extendedTroopEvents: has2003Commands,
    readsDevices: isManiac || 'keyPatch' in patches,
    skipsTitle: 'newGame' in patches,
    hasTitleOptions: is2003 && english,
    mapWindowsIgnoreBattleLayout: is2003 && english,
    saveSlots: 15,
    maxGold: 999_999,
    maxItemCount: 99,
    hasSecondTimer: has2003Commands,
    canWaitForKey: has2003Commands,
    keyInputHasNumbers: is2003,
    teleportSetsFacing: has2003Commands,
    hasEndlessEffects: has2003Commands,
    hasFogAndSand: has2003Commands,
    hasTranslucentWindows: is2003,
    hasScreenFrame: is2003,
    hasSecondSaveCount: is2003,
    hasDeathHandler: is2003,
    hasCustomMenu: is2003,
    battleScriptsStopAtVictory: is2003,
    hasEnglish2003Commands,
    variableLimit,
    variableMin: hasFullRange ? INT_MIN : -variableLimit,
    stepBudget: isPf ? 200_000 : 10_000,
    turnsPagesOnceATick: isPf,
    warnsOfUnknownCommands: isManiac,
    hasMoreTextColours: isManiac,
    hasLongChoices: isManiac,
    savesManiacChunks: isManiac,
    pagesCompareVariables: is2003,
    thisEventReachesCaller: (is2003 && english) || 'commonThisEvent' in patches,
    eventsKnowTheirMap: is2003,
    picturesWaitForMessages: !english && !patches.picUnlock,
    movesFixedPictures: updated,
    moveAddsPictureEffects: is2003,
    picturesFadeVertically: is2003 && !english,
    picturesHaveLayers: updated,
    pictureSlots: english ? 1000 : updated ? 50 : is2003 ? 40 : 20,
    keyInputNamesDirections: updated,
    terrainHasFootsteps: is2003,
    innTermsHavePlaceholders: !is2003 && english,
    savesKeepChipset: is2003 && english,
    ...(isManiac && { maxDamage: INT_MAX }),
    ...limits,
    ...(patches.whiteDragon && WHITE_DRAGON),
    ...(patches.statDelimiter && STAT_DELIMITER),
  };
}
