import { deepStrictEqual, equal, ok, rejects } from 'node:assert/strict';
import { cpSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Button, sceneName } from '../../engines/rm2k';
import { SaveKeeper } from '../../engines/rm2k/playback/saves/keeper';
import { slotFileName } from '../../engines/rm2k/playback/saves/slots';
import { saveGame } from '../../engines/rm2k/saves';
import { createDice, fractionOf, nextWord, type Dice } from '../../engines/rm2k/state/dice';
import { restartGame } from '../../engines/rm2k/state/stage';
import { create, Save, writeSave } from '../../formats/lcf';
import { ImportSaves, PutBack } from '../../playback/protocol/shell';
import { ReadStored } from '../../playback/protocol/storage';
import { isWatching } from '../../playback/timeline/game-states';
import { sample } from '../support/player';
import { openSession } from '../support/session';
import { Model, type Place } from './model';
import { offeredTo, placeOf, type Offered, type Play } from './offered';

const STATE_SLOTS = ['quick', '1', '2'];
const HABIT_STEPS = 25;
const WEIGHTS = {
  ...{ play: 10, keep: 5, save: 2, saveState: 4, remove: 2, load: 6, rewind: 3, title: 3, record: 1, replay: 2 },
  ...{ stopReplay: 1, import: 2, putBack: 1, move: 1, close: 1, closeTab: 2, kill: 1, killMidway: 3 },
};
type Action = keyof typeof WEIGHTS;
const ACTIONS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array<Action>(weight).fill(name as Action));

/** A player who does things at random to a copy of the village, in an empty `folder`. */
export class Walk {
  readonly log: string[] = [];
  private model = new Model();
  private readonly userDir: string;
  private path: string;
  private window!: Play;
  private keeper!: SaveKeeper;
  private visitor!: Play;
  private offered!: Offered;
  private readonly known = new Map<string, Place>();
  private lastGold = 1000;
  private readonly dice: Dice;

  constructor(folder: string, seed: number) {
    this.dice = createDice(seed);
    [this.userDir, this.path] = [join(folder, 'user'), join(folder, 'a')];
    cpSync(sample('village'), this.path, { recursive: true });
  }

  async run(steps: number): Promise<void> {
    await this.reopen();
    await this.check();
    let habits = ACTIONS;
    for (let step = 0; step < steps; step++) {
      // Only the same few things done over and over push anything out of a list.
      if (step % HABIT_STEPS === 0)
        habits = step % (2 * HABIT_STEPS) ? [0, 1, 2].map(() => this.pick(ACTIONS)) : ACTIONS;
      await this.take(this.pick(habits));
      await this.check();
    }
  }

  async play(): Promise<void> {
    const { window, model } = this;
    if (this.isWatching) return window.frames(1 + this.below(20));
    if (model.place === undefined) await this.startGame();
    window.game.state.party.gold = ++this.lastGold;
    window.session.noteEdit();
    await window.ticks(1 + this.below(12), () => Button.shift);
    model.arrive(this.onScreen());
  }

  /** Five seconds have passed. */
  async keep(): Promise<void> {
    if (!this.isWatching) this.model.keepPlace();
    this.model.keepRecording();
    await this.window.player.keep();
  }

  async save(): Promise<void> {
    const { game } = this.window;
    if (this.isWatching || this.model.place === undefined) return;
    const slot = 1 + this.below(3);
    this.model.saves[slotFileName(slot)] = game.state.party.gold;
    saveGame(game, slot);
    for (const cue of game.out.splice(0)) if (cue.kind === 'save') await this.keeper.write(cue.slot, cue.save);
  }

  async saveState(): Promise<void> {
    const slot = this.pick(STATE_SLOTS);
    if (this.isWatching) return rejects(this.window.states.save(slot), /Stop the replay/);
    if (this.model.place === undefined) return;
    this.model.saveState(slot, this.model.place);
    await this.window.states.save(slot);
  }

  async remove(): Promise<void> {
    const slot = this.pick(STATE_SLOTS);
    this.model.removeState(slot);
    await this.window.states.remove(slot);
  }

  async load(): Promise<void> {
    const { states } = this.offered;
    const slot = this.pick(this.below(2) ? STATE_SLOTS : Object.keys(states));
    if (!states[slot]) return;
    this.log.push(`(${slot})`);
    this.model.leave('load');
    this.model.arrive(states[slot], STATE_SLOTS.includes(slot));
    await this.window.states.load(slot);
  }

  async rewind(): Promise<void> {
    const { model } = this;
    if (this.isWatching) return this.window.rewind(3);
    const { timeline } = this.window.session;
    const from = timeline.tick;
    model.leave('rewind');
    await this.window.rewind(1 + this.below(15));
    if (timeline.tick !== from) model.arrive(this.onScreen());
  }

  async title(): Promise<void> {
    this.model.leave('title');
    this.model.arrive(undefined);
    this.model.keepPlace();
    this.window.player.toTitle();
  }

  async record(): Promise<void> {
    if (this.isWatching) return rejects(this.window.player.toggleRecording(), /Stop the replay/);
    if (this.model.recording === 'off') this.model.recording = 'unstored';
    else this.model.keepRecording({ stop: true });
    await this.window.player.toggleRecording();
  }

  async replay(): Promise<void> {
    const { backend, gameId: game, player } = this.window;
    const name = this.pick(this.offered.replays);
    if (name === undefined) return this.record();
    this.model.keepRecording({ stop: true });
    if (!this.isWatching) this.model.keepPlace();
    await player.playReplay(name, (await backend.call(ReadStored, { game, folder: 'replays', name }))!);
    ok(this.isWatching);
  }

  async stopReplay(): Promise<void> {
    this.window.player.stopReplay();
  }

  async import(): Promise<void> {
    const [name, gold] = [slotFileName(1 + this.below(3)), ++this.lastGold];
    const save = create(Save, {});
    [save.inventory.gold, save.partyLocation.mapId] = [gold, 1];
    const whole = writeSave(save, { codePage: 1252, edition: 2000 });
    const send = (bytes: Uint8Array, isConfirmed: boolean) =>
      this.window.backend.call(ImportSaves, { path: this.path, files: [{ name, bytes: bytes.slice() }], isConfirmed });
    if (this.below(4) === 0) return rejects(send(whole.slice(0, this.below(20)), true), /Nothing was imported/);
    const asks = 'questions' in (await send(whole, false));
    equal(asks, name in this.model.saves, 'Koma asks before it replaces a save, and only then');
    if (asks && this.below(4) === 0) return;
    if (asks) await send(whole, true);
    this.model.replaceSaves({ [name]: gold });
  }

  async putBack(): Promise<void> {
    const sets = this.model.toPutBack();
    if (sets.length === 0) return;
    const index = this.below(sets.length);
    this.model.replaceSaves(sets[index]);
    await this.window.backend.call(PutBack, { path: this.path, name: this.offered.replaced[index].name });
  }

  move(): Promise<void> {
    const to = join(dirname(this.path), this.pick(['a', 'b', 'c']));
    return this.close(() => renameSync(this.path, (this.path = to)));
  }

  async close(meanwhile?: () => void): Promise<void> {
    this.model.keepPlace();
    this.model.keepRecording();
    await this.window.player.close();
    meanwhile?.();
    await this.reopen();
  }

  async closeTab(): Promise<void> {
    if (this.model.place !== undefined) this.model.keepPlace();
    this.model.keepRecording();
    await this.window.closeTab();
    await this.reopen();
  }

  kill(): Promise<void> {
    return this.reopen();
  }

  /** The page dies between two of a step's calls to its host. The step then counts either whole or not at all. */
  async killMidway(): Promise<void> {
    const { backend } = this.window;
    const { call } = backend;
    const before = this.model.copy();
    let callsLeft = this.below(7);
    const died = new Promise<void>((die) => {
      backend.call = (...args) => (callsLeft-- > 0 ? call(...args) : new Promise(() => die()));
    });
    const action = this.pick(['keep', 'saveState', 'remove', 'load', 'rewind', 'title'] as const);
    await Promise.race([this.take(action), died]);
    if (callsLeft < 0) {
      const { slots, replays } = await this.look();
      const finished = this.model;
      if (isDeepStrictEqual(slots, before.slots)) (this.model = before).cutShort(finished);
      this.model.recordings = Math.max(before.recordings, Math.min(finished.recordings, replays.length));
    }
    await this.reopen();
  }

  private get isWatching(): boolean {
    return isWatching(this.window.session.timeline.replay);
  }

  private async take(action: Action): Promise<void> {
    const { player } = this.window;
    this.log.push(action);
    await this[action]();
    // This takes its turn after whatever the step has left to be written.
    if (player === this.window.player) await player.place.takeInClosed();
  }

  private below(bound: number): number {
    return Math.floor(fractionOf((this.dice.word = nextWord(this.dice.word))) * bound);
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  private onScreen(): Place | undefined {
    const { game } = this.window;
    return game.state.stage.scenes.length === 0 || sceneName(game) === 'title' ? undefined : placeOf(game.state);
  }

  /** A new game, or one of the game's own saves. */
  private async startGame(): Promise<void> {
    const { game, session } = this.window;
    const slot = 1 + this.below(6);
    await this.keeper.refresh();
    const gold = this.model.saves[slotFileName(slot)];
    for (const [number, save] of this.keeper.slots) game.saves.set(number, save);
    restartGame(game, gold === undefined ? { kind: 'newGame' } : { kind: 'save', slot });
    session.noteEdit();
    while (this.onScreen() === undefined && !this.window.seen.failure) await this.window.ticks(1);
    if (gold !== undefined) equal(game.state.party.gold, gold);
    await this.window.ticks(this.below(60));
  }

  /** Drops the window, and opens the game under a new host. */
  private async reopen(): Promise<void> {
    const { model } = this;
    const resume = this.below(5) > 0;
    if (!resume) this.log.push('(afresh)');
    const window = (this.window = await openSession(this.path, this.userDir, { kind: 'title' }));
    this.keeper = new SaveKeeper(window.backend, window.gameId, window.description, (n) => window.notices.push(n));
    await window.begin({ resume });
    this.visitor = await openSession(this.path, this.userDir, { kind: 'title' });
    model.arrive(resume ? model.slots.resume : undefined);
    model.isAfresh = !resume && 'resume' in model.slots;
    model.recording = 'off';
  }

  private async look() {
    const offered = (this.offered = await offeredTo(this.visitor, this.path, this.known));
    const slots = Object.entries(offered.states).filter(([slot]) => !slot.startsWith('earlier.'));
    return { ...offered, slots: Object.fromEntries(slots) };
  }

  private async check(): Promise<void> {
    const { model, window } = this;
    const { states, slots, saves, replaced, replays } = await this.look();
    deepStrictEqual(
      {
        place: this.isWatching ? model.place : this.onScreen(),
        lost: model.lost(Object.values(states)),
        ...{ slots, saves, toPutBack: replaced.map(({ files }) => files), recordings: replays.length },
        faults: [window.seen.failure ?? [], window.notices.filter(({ level }) => level === 'error')].flat(),
      },
      {
        place: model.place,
        lost: [],
        ...{ slots: model.slots, saves: model.saves, toPutBack: model.toPutBack().map(Object.keys) },
        ...{ recordings: model.recordings, faults: [] },
      },
    );
  }
}
