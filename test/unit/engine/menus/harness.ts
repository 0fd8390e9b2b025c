import { vi } from 'vitest';
import {
  Button,
  createGame,
  draw,
  sceneName,
  type ButtonName,
  type Content,
  type SaveSlots,
  type Start,
} from '../../../../engines/rm2k';
import { drawText } from '../../../../engines/rm2k/draw/text/text';
import { addGold, addItem } from '../../../../engines/rm2k/rules';
import { rulesFor } from '../../../../engines/rm2k/state/rules';
import { cmd, script, type Steps } from '../../../../formats/commands';
import * as lcf from '../../../../formats/lcf';
import type { LoadedContent } from '../../../../engines/rm2k/playback/content';
import { reachUpdate, runTick } from '../../../../engines/rm2k/playback/plays/driver';

// Text is still drawn; the spy only lets tests read it.
vi.mock('../../../../engines/rm2k/draw/text/text', { spy: true });

const { create, ItemType, SkillScope, SkillType } = lcf;
export const ITEM = { potion: 1, feast: 2, sword: 3, greatsword: 4, buckler: 5, whistle: 6, relic: 7, map: 8, ring: 9 };
export const SKILL = { heal: 1, focus: 2, flee: 3, warp: 4, signal: 5, fire: 6 };
export const SWITCH = { whistled: 1, signalled: 2, arrived: 3 };
const AUTORUN = 3;

export interface Setup {
  engine?: 2000 | 2003;
  english?: boolean;
  codePage?: number;
  party?: number[];
  items?: Record<number, number>;
  gold?: number;
  system?: Partial<lcf.System>;
  /** Runs once, as the game starts. */
  opening?: Steps;
  start?: Start;
  saves?: SaveSlots;
}

function databaseFor({ engine = 2000, party = [1, 2, 3], system }: Setup): lcf.Database {
  const rows = <T>(node: never, values: Partial<T>[]) =>
    values.map((value, index) => create(node, { id: index + 1, ...value } as never, engine) as T);
  const flat = (value: number) => Array(99).fill(value);
  const parameters = {
    maxhp: flat(100),
    maxsp: flat(20),
    attack: flat(10),
    defense: flat(10),
    spirit: flat(10),
    agility: flat(10),
  };
  const skills = Object.values(SKILL).map((skillId) => create(lcf.Learning, { id: skillId, skillId }));
  const { medicine, weapon, shield, accessory, special } = ItemType.values;
  const healing = { affectHp: true, power: 30, variance: 0, magicalRate: 0, spCost: 8 };
  const sounds = ['cursor', 'decision', 'cancel', 'buzzer', 'item'].map((name) => [
    `${name}Se`,
    create(lcf.Sound, { name }),
  ]);
  const tunes = ['title', 'gameover'].map((name) => [`${name}Music`, create(lcf.Music, { name })]);
  return create(lcf.Database, {
    // Each term reads as its own name.
    terms: create(
      lcf.Terms,
      Object.fromEntries(
        Object.keys(create(lcf.Terms))
          .filter((name) => !name.startsWith('easyrpg'))
          .map((name) => [name, name]),
      ),
    ),
    system: create(lcf.System, {
      party,
      menuCommands: [1, 2, 3, 4, 5, 6, 7, 8],
      ...Object.fromEntries([...sounds, ...tunes]),
      ...system,
    }),
    actors: rows<lcf.Actor>(
      lcf.Actor as never,
      ['Ann', 'Bo', 'Cy'].map((name) => ({ name, parameters, skills })),
    ),
    states: rows<lcf.StatusEffect>(lcf.StatusEffect as never, [{ name: 'Down', type: 1, restriction: 1 }]),
    items: rows<lcf.Item>(lcf.Item as never, [
      { name: 'Potion', description: 'Heals', type: medicine, recoverHp: 25, price: 15 },
      { name: 'Feast', type: medicine, recoverHp: 10, entireParty: true, price: 500 },
      { name: 'Sword', type: weapon, atkPoints1: 5, price: 40 },
      { name: 'Greatsword', type: weapon, atkPoints1: 12, twoHanded: true },
      { name: 'Buckler', type: shield, defPoints1: 3 },
      { name: 'Whistle', type: ItemType.values.switch, switchId: SWITCH.whistled },
      { name: 'Relic' },
      { name: 'Map', type: special, skillId: SKILL.warp },
      { name: 'Ring', type: accessory, cursed: true },
    ]),
    skills: rows<lcf.Skill>(lcf.Skill as never, [
      { name: 'Heal', scope: SkillScope.values.ally, ...healing },
      { name: 'Focus', scope: SkillScope.values.self, ...healing },
      { name: 'Flee', type: SkillType.values.escape, spCost: 3 },
      { name: 'Warp', type: SkillType.values.teleport, spCost: 4 },
      { name: 'Signal', type: SkillType.values.switch, switchId: SWITCH.signalled, spCost: 1 },
      { name: 'Fire', ...healing },
    ]),
  });
}

function contentFor(setup: Setup): Content {
  const { engine = 2000, english = false, codePage = 1252, opening = [] } = setup;
  const edition = { engine, english, updated: true };
  const page = create(lcf.EventPage, { id: 1, trigger: AUTORUN, eventCommands: script(opening, cmd.eraseEvent()) });
  const map = (events: lcf.MapEvent[]) =>
    create(lcf.MapData, { lowerLayer: Array(300).fill(0), upperLayer: Array(300).fill(10_000), events });
  return {
    title: 'Menus',
    database: databaseFor(setup),
    tree: {
      treeOrder: [1, 2],
      activeNode: 1,
      maps: ['Home', 'Harbour'].map((name, index) =>
        create(lcf.MapInfo, { id: index + 1, name, type: 1, teleport: 1, escape: 1, save: 1 }),
      ),
      start: create(lcf.Start, { partyMapId: 1, partyX: 5, partyY: 5 }),
    },
    edition,
    rules: rulesFor(edition, codePage),
    codePage,
    scheduler: 'rpg-rt',
    screen: { width: 320, height: 240 },
    maps: new Map([
      [1, map([create(lcf.MapEvent, { id: 1, pages: [page] })])],
      [2, map([])],
    ]),
    timelines: new Map([
      ['title', null],
      ['gameover', null],
    ]),
    images: new Map(),
  };
}

/** A small game, played with buttons as a person would. */
export function play(setup: Setup = {}) {
  const { start = { kind: 'newGame' }, saves, items = {}, gold = 0 } = setup;
  const game = createGame(contentFor(setup), { start, saves });
  const loaded = {
    supply: (need) => {
      throw new Error(`The game lacks ${JSON.stringify(need)}`);
    },
  } as Pick<LoadedContent, 'supply'> as LoadedContent;
  reachUpdate(game, loaded, 0);
  for (const [id, count] of Object.entries(items)) addItem(game, Number(id), count);
  addGold(game, gold);

  const player = {
    game,
    hold(ticks: number, button?: ButtonName) {
      for (let tick = 0; tick < ticks; tick++) runTick(game, loaded, button ? Button[button] : 0);
      return player;
    },
    /** Buttons separated by spaces; `down*3` presses one three times. */
    press(buttons: string) {
      for (const [button, times = 1] of buttons.split(' ').map((each) => each.split('*'))) {
        for (let time = 0; time < Number(times); time++) player.hold(1, button as ButtonName).hold(1);
      }
      return player;
    },
    /** Opens the menu and chooses its nth command, from 0. */
    command: (index: number) => player.press(`cancel down*${index} confirm`),
    actor: (id: number) => game.state.actors[id - 1],
    scene: () => sceneName(game),
    top: () => game.state.stage.scenes.at(-1)?.kind,
    lastSound: () => game.out.findLast((cue) => cue.kind === 'sound')?.sound.name,
    texts() {
      vi.mocked(drawText).mockClear();
      draw(game);
      return vi.mocked(drawText).mock.calls.map(([, text]) => text.trim());
    },
  };
  return player.hold(2);
}
