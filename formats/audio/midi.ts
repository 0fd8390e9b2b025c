import { CodedError, phrase } from '../../locale/phrase';
import { bigEndian, hasSignature } from '../binary';

const DEFAULT_MICROSECONDS_PER_BEAT = 500_000;
/** RIFF (`.rmi`) and MacBinary wrappers put the header a little way in. */
const HEADER_SEARCH_LIMIT = 256;
const CHUNK_HEADER_SIZE = 8;
const Status = { noteOn: 0x90, controller: 0xb0, program: 0xc0, pressure: 0xd0, sysex: 0xf0, escape: 0xf7, meta: 0xff };
const Meta = { endOfTrack: 0x2f, tempo: 0x51 };
const LOOP_CONTROLLER = 111;

/** From `tick` on, until the next change, the song runs at this speed. */
export interface TempoChange {
  tick: number;
  seconds: number;
  ticksPerSecond: number;
}

export interface MidiTimes {
  /** Where playing begins, in seconds: RPG_RT skips the silence before the first note. */
  start: number;
  length: number;
  /** The time of controller 111, else zero. */
  loopStart: number;
  /** Never empty. */
  tempoMap: TempoChange[];
}

export interface MidiMessage {
  seconds: number;
  /** A channel or system-exclusive message, with its status byte. */
  bytes: number[];
}

export interface MidiSong extends MidiTimes {
  /** All tracks, merged in playing order. */
  messages: MidiMessage[];
}

/** `start` and `end` bound the message's data bytes in the file. */
type MessageVisitor = (tick: number, status: number, start: number, end: number) => void;

interface Landmarks {
  tempos: { tick: number; microsecondsPerBeat: number }[];
  firstNote: number;
  firstSysex: number;
  loop: number;
  end: number;
}

export function findMidiHeader(bytes: Uint8Array): number {
  for (let offset = 0; offset < HEADER_SEARCH_LIMIT; offset++) if (hasSignature(bytes, 'MThd', offset)) return offset;
  return -1;
}

/** Reads one track as far as it makes sense; a damaged tail is dropped. */
function scanTrack(bytes: Uint8Array, from: number, to: number, marks: Landmarks, visit?: MessageVisitor): void {
  let offset = from;
  const readQuantity = (): number => {
    let value = 0;
    for (let size = 0; size < 4 && offset < to; size++) {
      const byte = bytes[offset++];
      value = value * 128 + (byte & 127);
      if (byte < 128) break;
    }
    return value;
  };
  let tick = 0;
  let runningStatus = 0;
  while (offset < to) {
    tick += readQuantity();
    const status = bytes[offset] >= 128 ? bytes[offset++] : runningStatus;
    const kind = status & 0xf0;
    const metaType = status === Status.meta ? bytes[offset++] : undefined;
    const hasLength = status === Status.meta || status === Status.sysex || status === Status.escape;
    if (status === 0 || (kind === Status.sysex && !hasLength)) return;
    const size = hasLength ? readQuantity() : kind === Status.program || kind === Status.pressure ? 1 : 2;
    if (offset + size > to) return;

    marks.end = Math.max(marks.end, tick);
    if (metaType === Meta.endOfTrack) return;
    if (metaType === Meta.tempo && size === 3) {
      marks.tempos.push({ tick, microsecondsPerBeat: Math.max(1, bigEndian(bytes, offset, 3)) });
    }
    if (kind === Status.noteOn) marks.firstNote = Math.min(marks.firstNote, tick);
    if (status === Status.sysex) marks.firstSysex = Math.min(marks.firstSysex, tick);
    if (kind === Status.controller && bytes[offset] === LOOP_CONTROLLER) marks.loop = Math.max(marks.loop, tick);
    if (!hasLength) runningStatus = status;
    if (status <= Status.sysex) visit?.(tick, status, offset, offset + size);
    offset += size;
  }
}

function buildTempoMap(division: number, tempos: Landmarks['tempos']): TempoChange[] {
  if (division >= 0x8000) {
    // SMPTE timing: frames a second (negated) and ticks a frame, whatever the tempo.
    return [{ tick: 0, seconds: 0, ticksPerSecond: (256 - (division >> 8)) * Math.max(1, division & 255) }];
  }
  const speed = (microsecondsPerBeat: number): number => (division * 1e6) / microsecondsPerBeat;
  const map = [{ tick: 0, seconds: 0, ticksPerSecond: speed(DEFAULT_MICROSECONDS_PER_BEAT) }];
  for (const { tick, microsecondsPerBeat } of tempos.sort((a, b) => a.tick - b.tick)) {
    const last = map[map.length - 1];
    if (last.tick === tick) map.pop();
    const seconds = last.seconds + (tick - last.tick) / last.ticksPerSecond;
    map.push({ tick, seconds, ticksPerSecond: speed(microsecondsPerBeat) });
  }
  return map;
}

/** The change in force at a tick or a time. */
export function tempoAt(map: TempoChange[], unit: 'tick' | 'seconds', value: number): TempoChange {
  let low = 0;
  let high = map.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (map[middle][unit] <= value) low = middle;
    else high = middle - 1;
  }
  return map[low];
}

function secondsAt(map: TempoChange[], tick: number): number {
  const tempo = tempoAt(map, 'tick', tick);
  return tempo.seconds + (tick - tempo.tick) / tempo.ticksPerSecond;
}

function scan(bytes: Uint8Array, visit?: MessageVisitor): MidiTimes {
  const header = findMidiHeader(bytes);
  const division = header < 0 ? 0 : bigEndian(bytes, header + 12, 2);
  if (division === 0) throw new CodedError(phrase('audio.midiHeader'));
  const marks: Landmarks = { tempos: [], firstNote: Infinity, firstSysex: Infinity, loop: -1, end: 0 };
  let offset = header + CHUNK_HEADER_SIZE + 6;
  while (offset < bytes.length) {
    if (!hasSignature(bytes, 'MTrk', offset)) {
      offset++;
      continue;
    }
    const start = offset + CHUNK_HEADER_SIZE;
    offset = Math.min(bytes.length, start + bigEndian(bytes, offset + 4, 4));
    scanTrack(bytes, start, offset, marks, visit);
  }

  const tempoMap = buildTempoMap(division, marks.tempos);
  // About half a beat of the opening silence is kept, and all of it where the song first resets the synthesiser.
  const firstSound = Math.min(marks.firstNote, marks.loop < 0 ? Infinity : marks.loop);
  const opening = marks.firstSysex <= firstSound ? 0 : firstSound - division / 2;
  return {
    start: opening > 0 ? secondsAt(tempoMap, opening) : 0,
    length: secondsAt(tempoMap, marks.end),
    loopStart: secondsAt(tempoMap, Math.max(0, marks.loop)),
    tempoMap,
  };
}

/** A song's timing, without the cost of collecting its notes. */
export function readMidiTimes(bytes: Uint8Array): MidiTimes {
  return scan(bytes);
}

export function readMidiSong(bytes: Uint8Array): MidiSong {
  const found: { tick: number; bytes: number[] }[] = [];
  const times = scan(bytes, (tick, status, start, end) => {
    const data = Array.from(bytes.subarray(start, end), (byte) => (status < Status.sysex ? Math.min(byte, 127) : byte));
    found.push({ tick, bytes: [status].concat(data) });
  });
  found.sort((a, b) => a.tick - b.tick);
  return { ...times, messages: found.map(({ tick, bytes }) => ({ seconds: secondsAt(times.tempoMap, tick), bytes })) };
}
