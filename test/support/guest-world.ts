import type { GuestGame } from './guest-games';

/** A plugin that gives the test games scripts that wait and call, switches, scenes and transfers, under the engines' names. */
const WORLD = `
function store(name) {
  const Store = (window[name] = function () { this._data = {}; });
  Store.prototype.value = function (key) { return this._data[key] ?? 0; };
  Store.prototype.setValue = function (key, value) { this._data[key] = value; };
}
['Game_Switches', 'Game_Variables', 'Game_SelfSwitches'].forEach(store);

Game_Interpreter.prototype.update = function () {
  while (this._list) {
    this._childInterpreter?.update();
    if (this._childInterpreter?._list) break;
    this._childInterpreter = null;
    if (this._waitCount > 0) return void this._waitCount--;
    if (!this.executeCommand()) break;
  }
};
Game_Interpreter.prototype.executeCommand = function () {
  const { code, parameters: p } = this._list[this._index++] ?? {};
  if (code === undefined) this._list = null;
  if (code === 101) while (this._list[this._index]?.code === 401) this._index++;
  if (code === 117) this._childInterpreter = new Game_Interpreter($dataCommonEvents[p[0]].list, this._eventId);
  if (code === 122) $gameVariables.setValue(p[0], $gameVariables.value(p[0]) + p[4]);
  if (code === 123) $gameSelfSwitches.setValue([$gameMap.mapId(), this._eventId, p[0]], true);
  if (code === 230) this._waitCount = p[0];
  return true;
};

function load(name, file) {
  window[name] = null;
  fetch('data/' + file).then((response) => response.json()).then((data) => (window[name] = data));
}
DataManager._databaseFiles = ['System', 'MapInfos', 'CommonEvents', 'Troops'].map((name) => ({ name: '$data' + name, src: name + '.json' }));
DataManager._databaseFiles.forEach(({ name, src }) => load(name, src));
DataManager.setupNewGame = () => {
  [$gameSwitches, $gameVariables, $gameSelfSwitches] = [new Game_Switches(), new Game_Variables(), new Game_SelfSwitches()];
  $gameMap = { id: 0, _events: [], mapId() { return this.id; } };
  $gamePlayer = {
    x: 0, y: 0, to: { id: 1, x: 0, y: 0 },
    direction: () => 2,
    isTransferring() { return Boolean(this.to); },
    newMapId() { return this.to.id; },
    reserveTransfer(id, x, y) { this.to = { id, x, y }; },
    requestMapReload() { $gameMap.isStale = true; },
  };
};
DataManager.setupNewGame();
DataManager.isBattleTest = () => false;
DataManager.setupBattleTest = () => (window.foughtTroop = $dataSystem.testTroopId);

SceneManager.goto = (Scene) => Object.assign(SceneManager, { _scene: new Scene() }, '_sceneStarted' in SceneManager && { _sceneStarted: false });
SceneManager.exit = () => window.close();
window.Scene_Base = class { isReady() { return true; } isStarted() { return this.started === true; } update() {} };
window.Scene_Title = class extends Scene_Base {};
window.Scene_Battle = class extends Scene_Base { update() { SceneManager.exit(); } };
window.Scene_Map = class extends Scene_Base {
  constructor() {
    super();
    load('$dataMap', 'Map00' + ($gamePlayer.to ?? $gameMap).id + '.json');
  }
  isReady() {
    if (!$dataMap || !DataManager._databaseFiles.every(({ name }) => window[name])) return false;
    const { id, x, y } = $gamePlayer.to ?? { ...$gamePlayer, id: $gameMap.id };
    if (id !== $gameMap.id || $gameMap.isStale) $gameMap._events = $dataMap.events.map((data) => data && { data, erase() { this.isErased = true; } });
    Object.assign($gameMap, { id, isStale: false });
    Object.assign($gamePlayer, { x, y, to: null });
    return true;
  }
  update() {
    counts.ticks++;
    // As under a message that never closes, a reserved transfer does not start by itself.
    if (Input.isTriggered('right')) $gamePlayer.x++;
    for (const event of $gameMap._events.filter((each) => each && !each.isErased)) {
      if (!event._interpreter?._list) event._interpreter = new Game_Interpreter(event.data.pages[0].list, event.data.id);
      event._interpreter.update();
    }
  }
};`;

export const step = (code: number, ...parameters: unknown[]) => ({ code, indent: 0, parameters });
export const addToVariable = (id: number, amount: number) => step(122, id, id, 1, 0, amount);

export function mapOf(...events: { name: string; list: object[] }[]): string {
  const rows = events.map(({ name, list }, index) => ({ id: index + 1, name, pages: [{ trigger: 4, list }] }));
  return JSON.stringify({ width: 9, height: 7, events: [null, ...rows] });
}

export function gameWithWorld(game: GuestGame): GuestGame {
  return { ...game, plugins: { World: WORLD } };
}
