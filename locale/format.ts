export type Language = 'en' | 'ja';

/** The language that a setting such as `auto` comes to on this system. */
export function languageFor(choice: string, systemLanguage: string): Language {
  return /^ja\b/i.test(choice === 'auto' ? systemLanguage : choice) ? 'ja' : 'en';
}

/** `1 game` or `1,200 games`. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY_MS = 24 * HOUR * 1000;
const RECENT_DAYS = 30;

export function hoursAndMinutes(seconds: number): [number, number] {
  return [Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / MINUTE)];
}

/** `1:02:03`. */
export function clockOf(seconds: number): string {
  const [hours, minutes] = hoursAndMinutes(seconds);
  return [hours, ...[minutes, Math.floor(seconds % MINUTE)].map((part) => String(part).padStart(2, '0'))].join(':');
}

export function momentOf(time: number, language: string): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}

/** `yesterday` or `3 days ago`; the date for anything older than a month. */
export function dayOf(time: number, language: string, now: number = Date.now()): string {
  const midnight = (of: number): number => new Date(of).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(now)) / DAY_MS);
  if (days > 0 || days < -RECENT_DAYS) return new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
  return new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(days, 'day');
}
