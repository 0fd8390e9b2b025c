import { expect, test } from 'vitest';
import { readArgument } from '../../../../engines/rm2k/message/codes';
import { block } from '../../../../formats/commands';
import { runScript, set } from '../../../support/scripts';

/** What happens on each tick from the one on which the window is open, if confirm is pressed as soon as it counts. */
function timelineOf(text: string): string {
  const run = runScript(block.say(...text.split('/')));
  const { message } = run.state;
  run.until(() => message.window.ticksLeft === 1);
  const timeline: string[] = [];
  let wasPressed = false;
  for (let tick = 0; !message.closeStarted && tick < 200; tick++) {
    const { glyphs, waitsFor, waitTicks } = message;
    const [count, hadGold] = [glyphs.length, message.gold.visible];
    const presses: boolean = waitsFor !== 'nothing' && waitTicks === 0 && !wasPressed;
    if (presses) run.ticks(1, 'confirm');
    else run.ticks(1);
    wasPressed = presses;
    const typed = glyphs.slice(count).map(({ char, symbol }) => (symbol ? `$${char}` : char));
    const events = [
      presses && 'PRESS',
      typed.join(''),
      message.glyphs !== glyphs && 'NEWPAGE',
      message.gold.visible && !hadGold && 'GOLD',
      message.waitsFor !== 'nothing' && (presses || waitsFor === 'nothing') && 'ASK',
      message.closeStarted && 'CLOSE',
    ].filter(Boolean);
    if (events.length > 0) timeline.push(`${tick}: ${events.join(' ')}`);
  }
  return timeline.join('; ');
}

test.each([
  ['', '0: ASK; 2: PRESS CLOSE'],
  ['a', '0: a; 2: ASK; 3: PRESS CLOSE'],
  ['ab', '0: ab; 2: ASK; 3: PRESS CLOSE'],
  ['abc', '0: ab; 1: c; 3: ASK; 4: PRESS CLOSE'],
  ['abcd', '0: ab; 1: cd; 3: ASK; 4: PRESS CLOSE'],
  ['abcde', '0: ab; 1: cd; 2: e; 4: ASK; 5: PRESS CLOSE'],
  ['ab/cd', '0: ab; 1: cd; 3: ASK; 4: PRESS CLOSE'],
  ['abc/de', '0: ab; 1: c; 2: de; 4: ASK; 5: PRESS CLOSE'],
  ['a//b', '0: a; 2: b; 4: ASK; 5: PRESS CLOSE'],
  ['ab/', '0: ab; 1: ASK; 3: PRESS CLOSE'],
  ['/a', '1: a; 3: ASK; 4: PRESS CLOSE'],
  ['あいう', '0: あ; 1: い; 2: う; 4: ASK; 5: PRESS CLOSE'],
  ['aあb', '0: a; 1: あ; 2: b; 4: ASK; 5: PRESS CLOSE'],
  ['abあc', '0: ab; 1: あ; 2: c; 4: ASK; 5: PRESS CLOSE'],
  ['abcあい', '0: ab; 1: c; 2: あ; 3: い; 5: ASK; 6: PRESS CLOSE'],
  ['a$Ab', '0: a; 1: $A; 2: b; 4: ASK; 5: PRESS CLOSE'],
  ['a\\_bc', '0: a; 1: bc; 3: ASK; 4: PRESS CLOSE'],
  ['\\_あa', '1: あ; 2: a; 4: ASK; 5: PRESS CLOSE'],
  ['ab\\_', '0: ab; 3: ASK; 4: PRESS CLOSE'],
  ['\\c[1]abc', '0: ab; 1: c; 3: ASK; 4: PRESS CLOSE'],
  ['a\\c[1]bc', '0: a; 1: bc; 3: ASK; 4: PRESS CLOSE'],
  ['ab\\c[1]cd', '0: ab; 1: c; 2: d; 4: ASK; 5: PRESS CLOSE'],
  ['a\\c[1]あb', '0: a; 1: あ; 2: b; 4: ASK; 5: PRESS CLOSE'],
  ['ab\\c[1]あb', '0: ab; 1: あ; 2: b; 4: ASK; 5: PRESS CLOSE'],
  ['\\c[1]\\c[2]\\c[3]abc', '0: ab; 1: c; 3: ASK; 4: PRESS CLOSE'],
  ['abc\\c[1]/d', '0: ab; 1: c; 3: d; 5: ASK; 6: PRESS CLOSE'],
  ['ab\\c[1]/d', '0: ab; 2: d; 4: ASK; 5: PRESS CLOSE'],
  ['ab\\c[1]', '0: ab; 1: ASK; 3: PRESS CLOSE'],
  ['a\\c[1]', '0: a; 1: ASK; 3: PRESS CLOSE'],
  ['\\c[1]', '0: ASK; 2: PRESS CLOSE'],
  ['\\s[2]abc', '0: a; 2: b; 4: c; 6: ASK; 7: PRESS CLOSE'],
  ['\\s[3]abc/d', '0: a; 2: b; 4: c; 6: d; 8: ASK; 9: PRESS CLOSE'],
  ['\\s[3]あいa', '0: あ; 4: い; 8: a; 10: ASK; 11: PRESS CLOSE'],
  ['\\s[5]a\\_b', '0: a; 6: b; 8: ASK; 9: PRESS CLOSE'],
  ['\\s[20]ab', '0: a; 11: b; 13: ASK; 14: PRESS CLOSE'],
  ['\\s[99]a\\.b', '0: a; 31: b; 33: ASK; 34: PRESS CLOSE'],
  ['\\s[0]abc', '0: ab; 1: c; 3: ASK; 4: PRESS CLOSE'],
  ['a\\s[4]bc', '0: a; 1: b; 4: c; 6: ASK; 7: PRESS CLOSE'],
  ['ab\\s[4]cd', '0: ab; 1: c; 4: d; 6: ASK; 7: PRESS CLOSE'],
  ['\\s[4]a\\s[1]bcd', '0: a; 3: bc; 4: d; 6: ASK; 7: PRESS CLOSE'],
  ['\\s[4]a\\c[1]b', '0: a; 3: b; 5: ASK; 6: PRESS CLOSE'],
  ['\\s[4]a/b/c/d/ef', '0: a; 3: b; 6: c; 9: d; 11: ASK; 12: PRESS NEWPAGE; 13: ef; 15: ASK; 16: PRESS CLOSE'],
  ['a\\.bc', '0: a; 17: bc; 19: ASK; 20: PRESS CLOSE'],
  ['ab\\.cd', '0: ab; 17: c; 18: d; 20: ASK; 21: PRESS CLOSE'],
  ['\\.abc', '16: ab; 17: c; 19: ASK; 20: PRESS CLOSE'],
  ['a\\|bc', '0: a; 62: bc; 64: ASK; 65: PRESS CLOSE'],
  ['ab\\|cd', '0: ab; 62: c; 63: d; 65: ASK; 66: PRESS CLOSE'],
  ['\\s[3]a\\|b', '0: a; 63: b; 65: ASK; 66: PRESS CLOSE'],
  ['ab\\.', '0: ab; 17: ASK; 19: PRESS CLOSE'],
  ['a\\!bc', '0: a ASK; 1: PRESS bc; 3: ASK; 4: PRESS CLOSE'],
  ['ab\\!cd', '0: ab; 1: ASK; 2: PRESS c; 3: d; 5: ASK; 6: PRESS CLOSE'],
  ['\\!abc', '0: ASK; 1: PRESS ab; 2: c; 4: ASK; 5: PRESS CLOSE'],
  ['ab\\!', '0: ab; 1: ASK; 2: PRESS ASK; 4: PRESS CLOSE'],
  ['a\\$bc', '0: a GOLD; 2: bc; 4: ASK; 5: PRESS CLOSE'],
  ['ab\\$cd', '0: ab; 1: GOLD; 2: c; 3: d; 5: ASK; 6: PRESS CLOSE'],
  ['\\$abc', '1: ab; 2: c; 4: ASK; 5: PRESS CLOSE'],
  ['\\s[4]a\\$b', '0: a; 3: GOLD; 7: b; 9: ASK; 10: PRESS CLOSE'],
  ['a\\xbc', '0: a; 2: bc; 4: ASK; 5: PRESS CLOSE'],
  ['ab\\xcd', '0: ab; 2: c; 3: d; 5: ASK; 6: PRESS CLOSE'],
  ['ab\\^', '0: ab; 4: CLOSE'],
  ['a\\^', '0: a; 4: CLOSE'],
  ['\\^ab', '1: ab; 3: CLOSE'],
  ['\\^a/b/c/d/e', '1: a; 2: b; 3: c; 4: d; 6: NEWPAGE; 7: e; 9: ASK; 10: PRESS CLOSE'],
  ['\\>abc', '0: abc ASK; 2: PRESS CLOSE'],
  ['\\>abc/def', '0: abcde; 1: f; 3: ASK; 4: PRESS CLOSE'],
  ['\\>ab/\\>cd', '0: abcd ASK; 2: PRESS CLOSE'],
  ['a\\>bcd', '0: a; 1: bcd ASK; 3: PRESS CLOSE'],
  ['ab\\>cd', '0: ab; 1: cd ASK; 3: PRESS CLOSE'],
  ['\\>abc\\<def', '0: abc; 2: de; 3: f; 5: ASK; 6: PRESS CLOSE'],
  ['\\>ab\\<cde', '0: ab; 1: c; 2: de; 4: ASK; 5: PRESS CLOSE'],
  ['\\>\\<abc', '1: ab; 2: c; 4: ASK; 5: PRESS CLOSE'],
  ['\\>a\\.b\\|c', '0: abc ASK; 2: PRESS CLOSE'],
  ['\\>a\\!bc', '0: a ASK; 1: PRESS bc ASK; 3: PRESS CLOSE'],
  ['\\>aあb', '0: aあb ASK; 2: PRESS CLOSE'],
  ['\\>a\\>b\\<\\<c', '0: ab; 3: c; 5: ASK; 6: PRESS CLOSE'],
  ['\\s[4]\\>ab\\<cd', '0: ab; 4: c; 7: d; 9: ASK; 10: PRESS CLOSE'],
  ['\\>ab\\^', '0: ab; 2: CLOSE'],
  ['\\>/a', '0: a; 2: ASK; 3: PRESS CLOSE'],
  ['a/b/c/d', '0: a; 1: b; 2: c; 3: d; 5: ASK; 6: PRESS CLOSE'],
  ['a/b/c/d/e', '0: a; 1: b; 2: c; 3: d; 5: ASK; 6: PRESS NEWPAGE; 7: e; 9: ASK; 10: PRESS CLOSE'],
])('"%s" is typed as %s', (text, timeline) => {
  expect(timelineOf(text)).toBe(timeline);
});

test.each([
  ['x', 0, false, 0],
  ['[]', 0, false, 2],
  ['[12]z', 12, true, 4],
  ['[12', 12, true, 3],
  ['[1a2]z', 1, true, 5],
  ['[-1]', 0, false, 4],
  ['[\\n[1]]z', 0, false, 6],
  ['[\\V[\\v[1]]]', 45, true, 11],
  ['[3\\v[2]]', 345, true, 8],
  ['[3\\v[3]]', 40, true, 8],
  ['[3\\v[4]]', 23, true, 8],
  ['[\\v[2]6]', 456, true, 8],
  ['[3\\v]', 30, true, 5],
  ['[4294967297]', 1, true, 12],
])("a code's argument %s is %d", (text, value, given, end) => {
  const { game } = runScript([set(1, 2), set(2, 45), set(3, 10), set(4, -7)]);
  expect(readArgument(game, text, 0)).toEqual({ value, given, end });
});
