import { z } from 'zod';

const visit = z.object({
  path: z.string(),
  kind: z.string(),
  marks: z.array(z.number()).readonly(),
  store: z.string(),
});

/** A web build that this browser has opened, and the store that it was given. */
export type Visit = z.infer<typeof visit>;

/** An update or a translation leaves far more of a game's lines as they were, and another game shares next to none. */
const LEAST_SHARED = 1 / 3;

export function readVisits(stored: unknown): Visit[] {
  return z.object({ visits: z.array(visit) }).safeParse(stored).data?.visits ?? [];
}

/** The store of the earlier build that is the same game: the one at this address, or else the one most like it. */
export function storeOfVisit(visits: readonly Visit[], build: Omit<Visit, 'store'>): string | undefined {
  const own = new Set(build.marks);
  const likeness = ({ path, marks }: Visit): number => {
    if (path === build.path) return Infinity;
    const fewer = Math.min(own.size, marks.length);
    if (fewer === 0) return own.size === marks.length ? 1 : 0;
    // Against the smaller game, so that a demo is found in its full game.
    return marks.filter((mark) => own.has(mark)).length / fewer;
  };
  return visits
    .filter(({ kind }) => kind === build.kind)
    .map((earlier) => ({ store: earlier.store, likeness: likeness(earlier) }))
    .filter(({ likeness }) => likeness >= LEAST_SHARED)
    .sort((a, b) => b.likeness - a.likeness)[0]?.store;
}
