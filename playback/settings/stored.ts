import { z } from 'zod';
import { phrase, type Wording } from '../../locale/phrase';

type Fields = Readonly<Record<string, z.ZodType>>;

const MAX_QUOTED_LENGTH = 40;
const TRUE_WORDS = /^(true|yes|on|1)$/;
const FALSE_WORDS = /^(false|no|off|0)$/;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What a value typed by hand plainly means: `"40"`, `"JA"`, `"true"`, or one key where a list belongs. */
function plainMeaning(field: z.ZodType, value: unknown): unknown {
  if (field instanceof z.ZodArray) return [value].flat().map((item) => plainMeaning(field.element as z.ZodType, item));
  if (typeof value === 'object') return value;
  const word = String(value).normalize('NFKC').trim().toLowerCase();
  const truth = TRUE_WORDS.test(word) ? true : FALSE_WORDS.test(word) ? false : undefined;
  if (field instanceof z.ZodNumber) return /^\d+(\.\d+)?%?$/.test(word) ? parseFloat(word) : value;
  if (field instanceof z.ZodBoolean) return truth ?? value;
  if (!(field instanceof z.ZodEnum)) return value;
  return truth !== undefined && field.options.includes('on') ? (truth ? 'on' : 'off') : word;
}

function expectationOf(field: z.ZodType): Wording {
  if (field instanceof z.ZodEnum) return field.options.join(' / ');
  if (field instanceof z.ZodBoolean) return 'true / false';
  if (field instanceof z.ZodNumber) return phrase('settings.range', { min: field.minValue!, max: field.maxValue! });
  if (field instanceof z.ZodArray) return phrase('settings.list');
  return phrase(field instanceof z.ZodString ? 'settings.text' : 'settings.group');
}

/** Reads stored values one by one, so that a slip of the hand costs one setting, and notes each that it cannot use. */
export class ValueReader {
  readonly ignored: Wording[] = [];

  /** With `mayBeNewer`, a name that is not known is taken for a later release's. */
  constructor(private readonly mayBeNewer: boolean) {}

  group(name: string, fields: Fields, stored: unknown): Record<string, unknown> {
    return this.entries(name, stored, (key) => (Object.hasOwn(fields, key) ? fields[key] : undefined));
  }

  private entries(
    name: string,
    stored: unknown,
    fieldOf: (key: string) => z.ZodType | undefined,
  ): Record<string, unknown> {
    if (stored !== undefined && !isRecord(stored)) this.ignore(name, stored, phrase('settings.group'));
    const read = Object.entries(isRecord(stored) ? stored : {}).map(([key, value]) => [
      key,
      this.value(`${name}.${key}`, fieldOf(key), value),
    ]);
    return Object.fromEntries(read.filter(([, value]) => value !== undefined)) as Record<string, unknown>;
  }

  private value(name: string, field: z.ZodType | undefined, stored: unknown): unknown {
    if (!field) return void (this.mayBeNewer || this.ignored.push(phrase('settings.unknown', { name })));
    if (field instanceof z.ZodRecord) return this.entries(name, stored, () => field.valueType as z.ZodType);
    const parsed = field.safeParse(plainMeaning(field, stored));
    return parsed.success ? parsed.data : this.ignore(name, stored, expectationOf(field));
  }

  private ignore(name: string, stored: unknown, expected: Wording): void {
    const value = String(JSON.stringify(stored)).slice(0, MAX_QUOTED_LENGTH);
    this.ignored.push(phrase('settings.wrongValue', { name, value, expected }));
  }
}
