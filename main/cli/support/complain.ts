/** A message may quote a game's or a plays file's own text, which must not steer the terminal. */
export function complain(text: string): void {
  console.error(`koma: ${text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')}`);
}
