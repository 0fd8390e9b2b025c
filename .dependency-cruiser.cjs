// The rooms of docs/architecture.md. A room may import those that it names, and whatever they may import.
const ROOMS = {
  'locale/': [],
  'formats/': ['locale/'],
  'engine/state/': ['formats/'],
  'engine/rules/': ['engine/state/'],
  'engine/world/': ['engine/rules/'],
  'engine/script/': ['engine/world/'],
  'engine/message/': ['engine/world/'],
  'engine/commands/': ['engine/script/', 'engine/message/'],
  'engine/schedule/': ['engine/script/', 'engine/message/'],
  'engine/draw/': ['engine/world/'],
  'engine/widgets/': ['engine/draw/'],
  'engine/battle/': ['engine/widgets/', 'engine/script/', 'engine/message/'],
  'engine/saves/': ['engine/script/'],
  'engine/scenes/': ['engine/commands/', 'engine/schedule/', 'engine/battle/', 'engine/saves/'],
  'engine/index': ['engine/scenes/'],
  'playback/': ['engine/index'],
  'renderer/': ['playback/'],
  'main/': ['playback/'],
};

const reach = (room) => [room, ...ROOMS[room].flatMap(reach)];
const anyOf = (paths) => `^(${[...new Set(paths)].join('|')})`;
const library = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const OURS = '^(locale|formats|engine|playback|renderer|preload|main|scripts|test)/';

module.exports = {
  forbidden: [
    ...Object.keys(ROOMS).map((room) =>
      rule(`room ${room}`, { path: `^${room}` }, { path: OURS, pathNot: anyOf(reach(room)) }),
    ),
    rule('every file is in a room', { path: '^engine/', pathNot: anyOf(Object.keys(ROOMS)) }, {}),
    rule('a preload knows only the protocol', { path: '^preload/' }, { path: OURS, pathNot: '^playback/protocol/' }),
    // The npm ports of these two stand in for Node in MV and MZ games.
    rule(
      'Node is for main',
      { path: OURS, pathNot: '^main/' },
      { dependencyTypes: ['core'], pathNot: '^(buffer|events)$' },
    ),
    rule(
      'Electron stays in its rooms',
      { path: OURS, pathNot: '^(main/electron|preload)/' },
      { path: library('electron') },
    ),
    rule('pixi stays in the view', { path: OURS, pathNot: '^renderer/player/view/' }, { path: library('pixi\\.js') }),
    rule('every import resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'default', 'types'] },
  },
};
