import { wrap, type Engine } from './engine';

const ESCAPE = '\x1b';
/** What follows the escape character: `C[2]`, a plugin's `n<Name>` or a sign such as `.` or `{`. */
const CODE = /^(?:[a-z]+(?:\[[^\]]*\]|<[^>]*>)|[a-z]+|.)/i;
const PLUGIN_TAG = /<\/?(?:wordwrap|center|left|right|b|i|color[^>]*)>/gi;

/** A message after the engine has filled in its names and numbers, without the codes that steer the window. */
export function plainText(text: string): string {
  const [head, ...coded] = text.split(ESCAPE);
  return [head, ...coded.map((part) => part.replace(CODE, ''))]
    .join('')
    .replace(/<br>/gi, '\n')
    .replace(PLUGIN_TAG, '')
    .trim();
}

export function watchMessages(engine: Engine, onMessage: (text: string) => void): void {
  wrap(engine.Window_Message?.prototype, 'startMessage', (startMessage) => {
    return function (...args) {
      startMessage.apply(this, args);
      const clean = (text: string): string => plainText(text.replaceAll('\\', ESCAPE));
      const shown = this._textState?.text;
      const text = typeof shown === 'string' ? plainText(shown) : clean(engine.$gameMessage?.allText() ?? '');
      const speaker = clean(engine.$gameMessage?.speakerName?.() ?? '');
      if (text) onMessage(speaker ? `${speaker}\n${text}` : text);
    };
  });
}
