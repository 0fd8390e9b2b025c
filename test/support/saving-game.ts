import { command, type GuestGame } from './guest-games';

/**
 * Gives a test game the engines' scenes and their way of saving. As in MV, the encoder writes into what it is given,
 * and the decoder finds classes by name on `window`. Escape opens and closes a menu, and `fight()` starts a battle.
 */
const SAVE_CODE = `
function Game_System() { this._saveCount = 0; }
Game_System.prototype.onBeforeSave = function () { this._saveCount++; this._framesOnSave = Graphics.frameCount; };
Game_System.prototype.onAfterLoad = function () { Graphics.frameCount = this._framesOnSave; };
var $gameSystem = new Game_System();
var mapId = 1;
$gameMap.mapId = () => mapId;

var JsonEx = {
  stringify: (root) => JSON.stringify(root, (key, value) => {
    if (value && typeof value === 'object' && !Array.isArray(value)) value['@'] = value.constructor.name;
    return value;
  }),
  parse: (json) => JSON.parse(json, (key, value) => {
    if (window[value?.['@']]) Object.setPrototypeOf(value, window[value['@']].prototype);
    if (value) delete value['@'];
    return value;
  }),
};
DataManager.createGameObjects = () => {
  [$gameSystem, $gamePlayer, $gameVariables, mapId] = [new Game_System(), { x: 0, y: 0 }, [], 1];
};
DataManager.makeSaveContents = () => ({ system: $gameSystem, player: $gamePlayer, variables: $gameVariables, mapId });
DataManager.extractSaveContents = (contents) => {
  ({ system: $gameSystem, player: $gamePlayer, variables: $gameVariables, mapId } = contents);
};

function Scene_Base() {}
Object.assign(Scene_Base.prototype, { isReady: () => true, isStarted: Scene_Map.prototype.isStarted, update() {} });
var Scene_Battle = class extends Scene_Base {};
var Scene_Menu = class extends Scene_Base {
  update() { if (Input.isTriggered('escape')) SceneManager.goto(Scene_Map); }
};
var Scene_Title = class extends Scene_Base {
  update() { if (Input.isTriggered('ok')) DataManager.createGameObjects(), SceneManager.goto(Scene_Map); }
};
var BattleManager = { setup() {} };
var fight = () => (BattleManager.setup(), SceneManager.goto(Scene_Battle));
SceneManager.goto = function (Scene) { this._nextScene = new Scene(); };
Input.keyMapper[27] = 'escape';

const [updateInput, updateMap] = [Input.update, Scene_Map.prototype.update];
Input.update = () => {
  updateInput();
  Input._latestButton = Object.keys(Input.now).find((name) => Input.now[name]) ?? null;
  if (!SceneManager._nextScene) return;
  Object.assign(SceneManager, { _scene: SceneManager._nextScene, _nextScene: null });
  if ('_sceneStarted' in SceneManager) SceneManager._sceneStarted = false;
};
Scene_Map.prototype.update = function () {
  updateMap.call(this);
  if (Input.isTriggered('escape')) SceneManager.goto(Scene_Menu);
};`;

/** A test game that Koma can keep states of. Confirm adds 1 to its variable 1. */
export function savingGame(engine: GuestGame['engine'], plugins: GuestGame['plugins'] = {}): GuestGame {
  const events = [{ name: 'Counter', list: [command.script('$gameVariables[1] = ($gameVariables[1] ?? 0) + 1')] }];
  return { engine, events, plugins: { SaveCode: SAVE_CODE, ...plugins } };
}
