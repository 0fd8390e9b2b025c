import { battleRules, type BattleRules } from './battle-rules';

/** Which release of the original runtime a game was made for. */
export interface Edition {
  engine: 2000 | 2003;
  /** 2000 from 1.50 on, 2003 from 1.05 on. */
  updated: boolean;
  /** The official English releases, which are always updated too. */
  english: boolean;
}

/** Every difference between the editions, by name. Code asks for a rule, never for an edition. */
export interface Rules extends BattleRules {
  /** A second timer, facing on teleport, waiting for a key, endless flash and shake, fog, classes. */
  has2003Commands: boolean;
  /** Picture layers and sprite sheets, the load menu, quitting, and tests of the player's set-up. */
  hasEnglish2003Commands: boolean;
  variableLimit: number;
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

const JAPANESE_CODE_PAGE = 932;

export function rulesFor(edition: Edition, codePage: number): Rules {
  const { english } = edition;
  const is2003 = edition.engine === 2003;
  const updated = edition.updated || english;
  return {
    ...battleRules({ is2003, isEnglish: english, isLater: updated, isJapanese: codePage === JAPANESE_CODE_PAGE }),
    has2003Commands: is2003,
    hasEnglish2003Commands: is2003 && english,
    variableLimit: is2003 ? 9_999_999 : 999_999,
    pagesCompareVariables: is2003,
    thisEventReachesCaller: is2003 && english,
    eventsKnowTheirMap: is2003,
    picturesWaitForMessages: !english,
    movesFixedPictures: updated,
    moveAddsPictureEffects: is2003,
    picturesFadeVertically: is2003 && !english,
    picturesHaveLayers: updated,
    pictureSlots: english ? 1000 : updated ? 50 : is2003 ? 40 : 20,
    keyInputNamesDirections: updated,
    terrainHasFootsteps: is2003,
    innTermsHavePlaceholders: !is2003 && english,
    savesKeepChipset: is2003 && english,
  };
}
