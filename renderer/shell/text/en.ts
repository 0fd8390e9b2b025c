import type { Action } from '../../../playback/protocol/actions';
import type { NoticeKind } from '../../../playback/protocol/notices';
import type { LibraryGame } from '../../../playback/protocol/shell';
import { hoursAndMinutes } from './time';

const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

const ACTIONS: Partial<Record<Action, string>> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  confirm: 'Confirm',
  cancel: 'Cancel / game menu',
  shift: 'Shift',
  plus: '+',
  minus: '−',
  multiply: '×',
  divide: '÷',
  period: '.',
  menu: 'Menu',
  help: 'Keys and buttons',
  pause: 'Pause',
  fastForward: 'Fast-forward (hold)',
  toggleFastForward: 'Fast-forward on / off',
  rewind: 'Rewind (hold)',
  quickSave: 'Quick save',
  quickLoad: 'Quick load',
  screenshot: 'Screenshot',
  backlog: 'Message backlog',
  fullScreen: 'Full screen',
  toTitle: 'Return to title',
  profiler: 'Profiler',
  devTools: 'DevTools',
  debugger: 'Debugger',
};

const EDITIONS: Record<string, string> = { early: 'early', later: 'updated', english: 'English', json: 'JSON' };
const SLOTS: Record<string, string> = {
  quick: 'Quick save',
  resume: 'Where you left off',
  earlier: 'Where you left off before',
};

const slotName = (slot: string): string => SLOTS[slot] ?? (slot.length === 1 ? `Slot ${slot}` : slot);

export type Strings = typeof ENGLISH;

export const ENGLISH = {
  language: 'en',
  common: {
    ok: 'OK',
    cancel: 'Cancel',
    close: 'Close',
    done: 'Done',
    stop: 'Stop',
    dismiss: 'Dismiss',
    copy: 'Copy',
    copyAll: 'Copy all',
    copied: 'Copied to the clipboard.',
    typePath: 'Type or paste its full path',
    tooLarge: (file: string) => `${file} is too large to be what was asked for.`,
  },
  library: {
    title: 'Library',
    search: 'Search games',
    open: 'Open a game',
    addFolder: 'Add a folder',
    sortBy: 'Sort by',
    orders: { recent: 'Recently played', title: 'Title', playTime: 'Play time' },
    count: (games: number) => count(games, 'game'),
    noMatch: (query: string) => `No game matches “${query}”.`,
    dropHere: 'Drop a game’s folder or zip on this window',
    bringGames: 'Open a game, or add a folder of them',
    welcome: 'Koma plays games made with RPG Maker 2000, 2003, MV and MZ. Zips need no unpacking.',
    searching: (found: number) => `Searching… ${count(found, 'game')} so far.`,
    added: (added: number, known: number): string =>
      added + known === 0
        ? 'No games were found in this folder.'
        : `Added ${count(added, 'game')}.${known > 0 ? ` Already in the library: ${known}.` : ''}`,
  },
  game: {
    play: 'Play',
    fromTitle: 'Start from the title',
    sample: 'Sample',
    details: (title: string) => `Details of ${title}`,
    engineOf: ({ maker, edition }: LibraryGame) =>
      `RPG Maker ${maker}${edition && ` · ${EDITIONS[edition] ?? edition}`}`,
    neverPlayed: 'Not played yet',
    duration(seconds: number): string {
      const [hours, minutes] = hoursAndMinutes(seconds);
      return hours > 0 ? `${hours} h ${minutes} min` : minutes > 0 ? `${minutes} min` : 'Under a minute';
    },
    missing: 'Not found',
    whyMissing:
      'This game is no longer where it was. If you have moved it, open it from its new place, and your saves will follow it.',
    unplayable: 'Koma does not play this',
    whyUnplayable: (maker: string) =>
      `This game was made with RPG Maker ${maker}, which Koma does not play. Koma plays 2000, 2003, MV and MZ games.`,
    location: 'Location',
    show: 'Show',
    showGame: 'Show the game’s folder',
    forget: 'Remove from library',
    forgetWarning: (title: string) =>
      `${title} and its play time will leave the list. Its files and your saves stay where they are.`,
  },
  saves: {
    title: 'Saves',
    none: 'None yet',
    summary: (saves: number, newest: string) => `${count(saves, 'save')}, the latest from ${newest}`,
    show: 'Show the saves’ folder',
    export: 'Export',
    import: 'Import',
    transfer: 'Export or import saves',
    inBrowser: 'Saves are kept in this browser. Importing opens the game again.',
    restoreBackup: 'Restore the backup',
    exported: (path: string) => `Saves exported to ${path}`,
    imported: (files: number) => `Imported ${count(files, 'file')}.`,
    backedUp: (path: string) => `What they replaced is kept in ${path}`,
  },
  pages: {
    opening: (name: string) => `Opening ${name}…`,
    several: (games: number) => `There are ${games} games here. Which one?`,
    failed: 'Koma cannot play this',
    tryAgain: 'Try again',
  },
  hud: { paused: 'Paused', rewinding: 'Rewinding', recording: 'Recording', replaying: 'Replay' },
  menu: {
    resume: 'Resume',
    record: 'Record a replay',
    stopRecording: 'Stop recording',
    playReplay: 'Play a replay…',
    notices: (notices: number) => `Notices (${notices})`,
    toLibrary: 'Back to the library',
    quit: 'Quit',
    unsavedWarning: 'Anything you have not saved will be lost.',
    noMessages: 'What the game says will be listed here.',
  },
  states: {
    title: 'Save states',
    explanation: 'Keep any moment, even in a battle or a cutscene.',
    nameOf: slotName,
    empty: 'Empty',
    damaged: 'Damaged',
    save: 'Save',
    load: 'Load',
    overwrite: 'Overwrite',
    overwriteWarning: (slot: string) => `The state in “${slot}” will be replaced.`,
    remove: 'Delete',
    removeWarning: (slot: string) => `The state in “${slot}” will be gone for good.`,
  },
  notices: {
    title: 'Notices',
    setAside: (file: string, keptAs: string) =>
      `${file} was damaged, so Koma has started a new one. The old one is kept as ${keptAs}.`,
    /** The player's notices come in English; these few are put in the shell's own words. */
    byKind: {
      'missing-rtp': () =>
        'This game needs the RTP, RPG Maker’s stock pictures and music. Placeholders stand in for now.',
      'state-saved': (slot) => `Saved: ${slotName(slot)}`,
      'state-loaded': (slot) => `Loaded: ${slotName(slot)}`,
    } as Partial<Record<NoticeKind, (subject: string) => string>>,
  },
  controls: {
    game: 'Game',
    player: 'Koma',
    numbers: 'Number keys (RPG Maker 2003)',
    nameOf: (action: Action) => ACTIONS[action] ?? action,
    change: 'Change them',
    pressKey: 'Press a key…',
    pressButton: 'Press a button…',
    add: (action: string) => `Add to ${action}`,
    remove: (input: string, action: string) => `Remove ${input} from ${action}`,
    takenFrom: (input: string, action: string) => `${input} was taken from “${action}”.`,
    reset: 'Reset all',
  },
  settings: {
    title: 'Settings',
    pages: {
      general: 'General',
      sound: 'Sound',
      keyboard: 'Keyboard',
      gamepad: 'Gamepad',
      compatibility: 'Compatibility',
      rtp: 'RTP',
    },
    appliesTo: 'Settings for',
    reaches: { all: 'All games', one: 'This game only' },
    hasOwn: (settings: number) => `This game has ${count(settings, 'setting')} of its own, which will win.`,
    followGlobal: (setting: string) => `${setting}: use the value for all games`,
    /** Each setting's name, and a line of explanation. */
    rows: {
      language: ['Language / 言語', ''],
      scaling: ['Scaling', 'How the picture is enlarged to fit the window.'],
      resume: ['Resume where I left off', 'For 2000 and 2003 games, even after a crash.'],
      pauseWhenUnfocused: ['Pause in the background', 'While another window has the focus.'],
      fastForwardSpeed: ['Fast-forward speed', ''],
      masterVolume: ['Master volume', ''],
      musicVolume: ['Music', ''],
      soundVolume: ['Sound effects', ''],
      soundFont: ['SoundFont', 'The instruments that MIDI music is played on.'],
      swapConfirmCancel: ['Swap confirm and cancel', 'For pads that confirm with the right-hand button.'],
      loop: ['Loop mode', 'One per frame slows the game rather than skip pictures.'],
      encoding: ['Text encoding', 'Change it if text is garbled, then open the game again.'],
      guestNetwork: ['Let MV and MZ games go online', 'Only for games that you trust. Applies when a game opens.'],
    },
    languages: { auto: 'Same as the system', en: 'English', ja: '日本語' },
    scalings: { sharp: 'Sharp', integer: 'Whole multiples', smooth: 'Smooth' },
    loops: { auto: 'Automatic', adaptive: 'Adaptive', accumulator: 'Accumulator', 'one-per-frame': 'One per frame' },
    encodings: {
      auto: 'Detect',
      932: 'Japanese (932)',
      936: 'Simplified Chinese (936)',
      949: 'Korean (949)',
      950: 'Traditional Chinese (950)',
      1250: 'Central European (1250)',
      1251: 'Cyrillic (1251)',
      1252: 'Western (1252)',
      1253: 'Greek (1253)',
      1254: 'Turkish (1254)',
      1255: 'Hebrew (1255)',
      1256: 'Arabic (1256)',
      1257: 'Baltic (1257)',
      1258: 'Vietnamese (1258)',
      65001: 'UTF-8',
    },
    chooseSoundFont: 'Choose a SoundFont',
    bundledSoundFont: 'Koma’s own',
    useBundledSoundFont: 'Go back to Koma’s own',
  },
  packaging: {
    open: 'Package…',
    title: 'Package for release',
    target: 'Build for',
    targets: { web: 'The web', win: 'Windows', mac: 'macOS', linux: 'Linux' },
    loopHint: 'What players start with. One per frame suits slow devices.',
    options: {
      includeRtp: ['Include the RTP files it uses', 'Check that the RTP’s licence lets you pass them on.'],
      prune: ['Leave out unused assets', 'What is left out is listed afterwards.'],
      developerTools: ['Keep the developer tools', 'The profiler, the debugger and DevTools.'],
    },
    where: 'Where should the build go?',
    start: 'Choose a folder and build',
    running: 'Building…',
    inBackground: 'Continue in the background',
    ready: 'The build is ready.',
  },
  rtp: {
    title: 'Stock pictures and music (RTP)',
    setUp: 'Set up the RTP',
    explanation:
      'Many 2000 and 2003 games leave out RPG Maker’s stock pictures and music, and expect to find them on your computer. That set is called the RTP. Koma may not include it, but it is free to download.',
    nameOf: (maker: string) => `RTP for RPG Maker ${maker}`,
    found: 'Found',
    notFound: 'Not found',
    steps: [
      'Download the RTP from RPG Maker’s website, or the free replacement by the EasyRPG project. Any language will do.',
      'If it is an installer, run it. Koma finds an installed RTP by itself.',
      'Otherwise import the folder or zip that holds CharSet, ChipSet and Music.',
    ],
    fromFolder: 'Import a folder',
    fromZip: 'Import a zip',
    copying: 'Copying the RTP',
    imported: 'The RTP is ready. Games use it from the next time they open.',
    reopen: 'Reopen the game',
  },
};
