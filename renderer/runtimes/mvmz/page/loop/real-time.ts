// Taken before the game's first script, since in lockstep the page's own clock and timers are the game's.

export const realNow = performance.now.bind(performance);
export const realTimeout = setTimeout.bind(globalThis);
export const clearRealTimeout = clearTimeout.bind(globalThis);
