import type { EventCommand, MoveCommand } from '../lcf';

/** What an id can name. `event` is an event of the current map; `label` is a label of the same script. */
export type Table =
  | 'switch'
  | 'variable'
  | 'string'
  | 'actor'
  | 'class'
  | 'skill'
  | 'item'
  | 'enemy'
  | 'troop'
  | 'state'
  | 'attribute'
  | 'terrain'
  | 'animation'
  | 'battlerAnimation'
  | 'battleCommand'
  | 'chipset'
  | 'commonEvent'
  | 'map'
  | 'event'
  | 'label';

export type AssetFolder =
  | 'Backdrop'
  | 'Battle'
  | 'Battle2'
  | 'BattleCharSet'
  | 'BattleWeapon'
  | 'CharSet'
  | 'ChipSet'
  | 'FaceSet'
  | 'Frame'
  | 'GameOver'
  | 'Monster'
  | 'Movie'
  | 'Music'
  | 'Panorama'
  | 'Picture'
  | 'Sound'
  | 'System'
  | 'System2'
  | 'Title';

export type Access = 'read' | 'write';

/** The ids from `id` to `lastId`, which are the same but for a range of switches or variables. */
export interface IdReference {
  readonly to: Table;
  readonly id: number;
  readonly lastId: number;
  readonly access: Access;
}

/** Part of a slot: its lowest bit, and how many. */
export type Bits = readonly [lowest: number, count: number];

/** A whole parameter slot, or some of its bits. */
export type Slot = number | { readonly at: number; readonly bits: Bits };

export function bits(at: number, lowest: number, count: number): Slot {
  return { at, bits: [lowest, count] };
}

/** Nibble 0 is the lowest four bits. */
export function nibble(at: number, index: number): Slot {
  return bits(at, 4 * index, 4);
}

function placeOf(slot: Slot): { at: number; bits?: Bits } {
  return typeof slot === 'number' ? { at: slot } : slot;
}

export function readSlot(parameters: readonly number[], at: number, part?: Bits): number {
  const slot = parameters[at] ?? 0;
  return part ? (slot >>> part[0]) & (2 ** part[1] - 1) : slot;
}

/** A value with a packing of its own, which JSON and labels spell as text. */
export interface Codec<T> {
  /** What the command reference calls it, in capitals. */
  readonly form: string;
  /** It goes after all that the other fields write. */
  readonly isWrittenLast?: boolean;
  /** Never throws. */
  read(command: EventCommand): T;
  /** Fields that come before it in the layout are already written. */
  write(value: T | undefined, command: Pick<EventCommand, 'string' | 'parameters'>): void;
  print(value: T): string;
  /** Throws a `CodedError` that says what is wrong. */
  parse(text: string): T;
  references?(value: T): IdReference[];
}

export interface IntOptions {
  readonly bits?: Bits;
  readonly default?: number;
  readonly refers?: Table;
  readonly access?: Access;
  /** The id starts a range whose last id is in this slot. */
  readonly throughAt?: number;
  /** The editor repeats the value in this otherwise unused slot. */
  readonly alsoAt?: number;
  /** Left out, the value is copied from this slot. */
  readonly defaultFrom?: number;
}

export interface FlagOptions {
  readonly default?: boolean;
  /** Zero means true. */
  readonly inverted?: boolean;
  /** The flag is one bit of its slot. */
  readonly bit?: number;
}

export type Shapes = Readonly<Record<string, Shape>>;

/** A field as data, so that decoding, JSON, labels and `check` are each one walk over it. `at` is a parameter slot. */
export type Shape =
  | ({ readonly type: 'int'; readonly at: number; readonly names?: Readonly<Record<string, number>> } & IntOptions)
  | ({ readonly type: 'flag'; readonly at: number } & FlagOptions)
  | {
      readonly type: 'choice';
      readonly at: number;
      readonly bits?: Bits;
      readonly names: readonly string[];
      readonly otherwise: string;
    }
  | { readonly type: 'coded'; readonly codec: Codec<unknown> }
  | { readonly type: 'text'; readonly folder?: AssetFolder }
  | { readonly type: 'ids'; readonly at: number; readonly refers: Table }
  | { readonly type: 'route'; readonly at: number }
  | { readonly type: 'group'; readonly fields: Shapes }
  | { readonly type: 'optional'; readonly at: number; readonly field: Shape }
  | VariantShape;

export interface VariantShape {
  readonly type: 'variant';
  /** The slot that holds the case's number, or the parameter counts from which each case holds. */
  readonly select: number | { readonly fromCounts: readonly number[] };
  readonly bits?: Bits;
  readonly cases: Readonly<Record<string, Shapes>>;
  /** The number of each case, where they are not counted from zero. */
  readonly numbers?: readonly number[];
  readonly otherwise: string;
  /** The case that may be written without naming it, such as a bare number for a constant. */
  readonly plain?: string;
}

declare const types: unique symbol;

/** A shape that knows the type it decodes to (`Out`) and the looser one that builders accept (`In`). */
export type Field<Out, In = Out> = Shape & { readonly [types]?: { out: Out; in: In } };
export type Fields = Readonly<Record<string, Field<unknown, unknown>>>;

type Out<F> = F extends { readonly [types]?: { out: infer T } } ? T : never;
type In<F> = F extends { readonly [types]?: { in: infer T } } ? T : never;
export type Decoded<F> = { readonly [K in keyof F]: Out<F[K]> };
export type Given<F> = { readonly [K in keyof F]?: In<F[K]> };

type Cases = Readonly<Record<string, Fields>>;
type DecodedCase<C> = { [K in keyof C]: { readonly kind: K } & Decoded<C[K]> }[keyof C];
type GivenCase<C> = { [K in keyof C]: { readonly kind: K } & Given<C[K]> }[keyof C];
type PlainCase<F> = keyof F extends infer K
  ? (Given<F> & { readonly kind?: undefined }) | (K extends 'value' | 'id' ? number : K extends 'text' ? string : never)
  : never;

/** What a number outside an enum or a variant decodes to, unless the original treats it as one of the known ones. */
export const UNKNOWN = 'unknown';
export type Unknown = typeof UNKNOWN;

export function int(at: Slot, options: IntOptions = {}): Field<number> {
  return { type: 'int', ...placeOf(at), ...options };
}

/** An id that the command reads or uses. */
export function id(at: number, refers: Table, options: IntOptions = {}): Field<number> {
  return int(at, { refers, default: 1, ...options });
}

/** The id of something that the command changes. */
export function writtenId(at: number, refers: Table, options: IntOptions = {}): Field<number> {
  return id(at, refers, { access: 'write', ...options });
}

/** Decodes to the number itself, for values that saves store as they are; people may write its name instead. */
export function numbered<const N extends string>(
  at: Slot,
  names: Readonly<Record<N, number>>,
  options: IntOptions = {},
): Field<number, number | N> {
  return { type: 'int', ...placeOf(at), names, ...options };
}

export function flag(at: number, options: FlagOptions = {}): Field<boolean> {
  return { type: 'flag', at, ...options };
}

/** An enum counted from zero. Numbers outside it decode to `otherwise`. */
export function choice<const N extends string, const O extends N | Unknown = Unknown>(
  at: Slot,
  names: readonly N[],
  otherwise?: O,
): Field<N | NoInfer<O>, N> {
  return { type: 'choice', ...placeOf(at), names, otherwise: otherwise ?? UNKNOWN };
}

/** The command's one string. */
export function text(): Field<string> {
  return { type: 'text' };
}

/** The command's one string, naming a file without its extension. */
export function asset(folder: AssetFolder): Field<string> {
  return { type: 'text', folder };
}

/** Every parameter from `at` on. */
export function ids(at: number, refers: Table): Field<readonly number[]> {
  return { type: 'ids', at, refers };
}

/** Move commands packed into every parameter from `at` on. */
export function route(at: number): Field<readonly MoveCommand[]> {
  return { type: 'route', at };
}

export function coded<T>(codec: Codec<T>): Field<T, T | string> {
  return { type: 'coded', codec };
}

export function group<F extends Fields>(fields: F): Field<Decoded<F>, Given<F>> {
  return { type: 'group', fields };
}

/** Added by a later edition: `undefined` when the parameter list ends before slot `at`. */
export function optional<O, I>(at: number, field: Field<O, I>): Field<O | undefined, I> {
  return { type: 'optional', at, field };
}

/** The slot picks one of the cases, counted from zero in the order given. */
export function variant<C extends Cases, const O extends string = Unknown, const P extends keyof C & string = never>(
  slot: Slot,
  cases: C,
  options: { readonly otherwise?: O; readonly plain?: P; readonly numbers?: readonly number[] } = {},
): Field<
  DecodedCase<C> | (NoInfer<O> extends Unknown ? { readonly kind: Unknown } : never),
  GivenCase<C> | PlainCase<C[NoInfer<P>]>
> {
  const { at, ...part } = placeOf(slot);
  return { type: 'variant', select: at, ...part, cases, ...options, otherwise: options.otherwise ?? UNKNOWN };
}

/** The number of parameters picks the case: each holds from its count up to the next one's. */
export function byCount<C extends Cases>(fromCounts: readonly number[], cases: C): Field<DecodedCase<C>, GivenCase<C>> {
  return { type: 'variant', select: { fromCounts }, cases, otherwise: UNKNOWN };
}
