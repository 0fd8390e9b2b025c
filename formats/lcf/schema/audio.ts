import { chunk, int, record, text, type Decoded } from '../nodes';

export const Sound = record('Sound', {
  name: chunk(0x01, text, { default: '(OFF)', alwaysWritten: true }),
  volume: chunk(0x03, int, { default: 100 }),
  tempo: chunk(0x04, int, { default: 100 }),
  balance: chunk(0x05, int, { default: 50 }),
});
export type Sound = Decoded<typeof Sound>;

export const Music = record('Music', {
  name: chunk(0x01, text, { default: '(OFF)', alwaysWritten: true }),
  fadein: chunk(0x02, int),
  volume: chunk(0x03, int, { default: 100 }),
  tempo: chunk(0x04, int, { default: 100 }),
  balance: chunk(0x05, int, { default: 50 }),
});
export type Music = Decoded<typeof Music>;
