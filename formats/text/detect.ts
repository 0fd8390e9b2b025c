// Not chardet: it takes Thai for Hebrew and Lithuanian for Western, and cannot weigh a game's file names.
import { isEastAsian, textCodec, UTF_8, type CodePage } from './code-page';
import { LANGUAGES, type LanguageProfile } from './languages';
import { decodeUtf8 } from './text-file';

export const WESTERN: CodePage = 1252;

const MAX_SAMPLES = 160;
const SAMPLE_BYTES = 48;

// Costs are surprise, in nats: minus the logarithm of a probability.
const COST = {
  ascii: 3,
  punctuation: 4.5,
  /** A letter that the language borrows, or a symbol. */
  foreign: 10,
  broken: 20,
  /** A Latin letter against one of another script, or accented letters three in a row. */
  oddNeighbour: 4,
  /** Games keep strings from the editor's own language, so no single string may count for more than this. */
  cap: 12,
  knownName: -15,
};
/** Naming a file that exists outweighs a few plain strings. */
const KNOWN_NAME_WEIGHT = 4;

const PLAIN = { fewestAccents: 30, density: 0.2, share: 0.96 };

const PUNCTUATION = /[\u2013\u2014\u2018-\u201e\u2026«»´°\u00a0\u3000-\u3011\u301c\u30fb\uff01-\uff5e♪☆★]/;
const BROKEN = /[\u0080-\u009f\ue000-\uf8ff\ufffd]/;
/** The platform's decoders need no tables built, and their small differences do not matter here. */
const PLATFORM_NAMES: Partial<Record<CodePage, string>> = { 932: 'shift_jis', 936: 'gbk', 949: 'euc-kr', 950: 'big5' };

function letterCost({ common, script }: LanguageProfile, character: string): number {
  const rank = common.indexOf(character === 'İ' ? character : character.toLowerCase());
  // Frequency falls with rank, about as Zipf's law has it.
  if (rank >= 0) return Math.log((rank + 3) * Math.log(common.length)) + (common.includes(character) ? 0 : 1.5);
  if (PUNCTUATION.test(character)) return COST.punctuation;
  if (script?.letters.test(character)) return Math.log(script.count) + 1.5;
  return BROKEN.test(character) ? COST.broken : COST.foreign + (script && script.count > 256 ? 3 : 0);
}

function isLatinLetter(unit: number): boolean {
  return (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
}

function costsIn(language: LanguageProfile, texts: readonly string[]): number[] {
  const known = new Map<number, number>();
  return texts.map((text) => {
    let cost = 0;
    for (let i = 0, run = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      run = unit < 0x80 ? 0 : run + 1;
      if (run === 0) {
        cost += COST.ascii;
        continue;
      }
      if (!known.has(unit)) known.set(unit, letterCost(language, text[i]));
      cost += known.get(unit) as number;
      if (!language.script) cost += run > 2 ? COST.oddNeighbour : run - 1;
      else if (isLatinLetter(text.charCodeAt(i - 1)) || isLatinLetter(text.charCodeAt(i + 1)))
        cost += COST.oddNeighbour;
    }
    return cost;
  });
}

/** A short piece that starts at the word with the first byte outside ASCII. */
function excerpt(sample: Uint8Array): Uint8Array {
  const start = sample.length <= SAMPLE_BYTES ? 0 : Math.max(0, sample.findIndex((byte) => byte >= 0x80) - 4);
  return sample.subarray(start, start + SAMPLE_BYTES);
}

function decodeAll(codePage: CodePage, samples: readonly Uint8Array[]): string[] {
  const decoder = isEastAsian(codePage) ? new TextDecoder(PLATFORM_NAMES[codePage]) : textCodec(codePage);
  // An excerpt may end inside a character.
  return samples.map((sample) => decoder.decode(sample).replace(/(?<=.{16})\ufffd$/, ''));
}

/** Whether nearly all the accents are those of one Western language, and stand among plain letters. */
function isPlainlyWestern(samples: readonly Uint8Array[]): boolean {
  const text = decodeAll(WESTERN, samples).join(' ').toLowerCase();
  const accents = (text.match(/[^\0-\x7f]/g) ?? []).filter((character) => !PUNCTUATION.test(character));
  if (accents.length < PLAIN.fewestAccents || accents.length > text.length * PLAIN.density) return false;
  const share = (common: string): number => accents.filter((accent) => common.includes(accent)).length / accents.length;
  return LANGUAGES.some(({ codePage, common }) => codePage === WESTERN && share(common) >= PLAIN.share);
}

/**
 * The code page in which the strings look most like some language. `isKnownName` says whether a reading names a file
 * that exists.
 */
export function detectCodePage(strings: readonly Uint8Array[], isKnownName?: (text: string) => boolean): CodePage {
  const telling = strings.filter((string) => string.some((byte) => byte >= 0x80));
  if (telling.length === 0) return WESTERN;
  const stride = Math.ceil(telling.length / MAX_SAMPLES);
  const spread = telling.filter((_, i) => i % stride === 0);
  // Other text is almost never valid UTF-8 by chance.
  if (spread.filter((string) => decodeUtf8(string) !== undefined).length >= spread.length * 0.9) return UTF_8;

  const samples = spread.map(excerpt);
  // The usual case, without the cost of trying every language.
  if (isPlainlyWestern(samples)) return WESTERN;
  const weights = samples.map(() => 1);
  const readings = new Map<CodePage, { texts: string[]; named: boolean[] }>();
  const costs = LANGUAGES.map((language) => {
    let reading = readings.get(language.codePage);
    if (!reading) {
      const texts = decodeAll(language.codePage, samples);
      readings.set(language.codePage, (reading = { texts, named: texts.map((text) => isKnownName?.(text) ?? false) }));
    }
    const { texts, named } = reading;
    return costsIn(language, texts).map((cost, i) => {
      if (named[i]) weights[i] = KNOWN_NAME_WEIGHT;
      return named[i] ? cost + COST.knownName : cost;
    });
  });
  const least = samples.map((_, i) => Math.min(...costs.map((row) => row[i])));
  const totals = costs.map((row) =>
    row.reduce((sum, cost, i) => sum + weights[i] * Math.min(cost - least[i], COST.cap), 0),
  );
  // Most games are Western, so another language must do clearly better.
  const handicapped = totals.map((total, i) => total + (LANGUAGES[i].codePage === WESTERN ? 0 : 2));
  return LANGUAGES[handicapped.indexOf(Math.min(...handicapped))].codePage;
}
