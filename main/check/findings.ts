import type { Finding, Place, Severity } from './survey';

/** Gathers findings, so that one mistake made in forty places is one finding. */
export class Findings {
  private readonly byMessage = new Map<string, Finding & { places: Place[] }>();

  add(severity: Severity, kind: Finding['kind'], message: string, place: Place): void {
    const key = `${kind} ${message}`;
    const known = this.byMessage.get(key);
    if (!known) this.byMessage.set(key, { severity, kind, message, places: [place] });
    else if (known.places.at(-1) !== place) known.places.push(place);
  }

  list(): Finding[] {
    return [...this.byMessage.values()];
  }
}
