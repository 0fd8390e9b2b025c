/** In pixels: a game's screen unless it asks for another, and what menus, battles and a new window are laid out for. */
export const STANDARD_SCREEN = { width: 320, height: 240 } as const;
