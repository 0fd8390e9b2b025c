const SLOTS_EN: Record<string, string> = {
  quick: 'Quick save',
  resume: 'Where you left off',
  earlier: 'Where you left off before',
};

const SLOTS_JA: Record<string, string> = { quick: 'クイックセーブ', resume: '前回の続き', earlier: '以前の続き' };

const en = {
  states: {
    title: 'Save states',
    explanation: 'Keep any moment, even in a battle or a cutscene.',
    nameOf: (slot: string) => SLOTS_EN[slot] ?? (slot.length === 1 ? `Slot ${slot}` : slot),
    empty: 'Empty',
    damaged: 'Damaged',
    save: 'Save',
    load: 'Load',
    overwrite: 'Overwrite',
    overwriteWarning: (slot: string) => `The state in “${slot}” will be replaced.`,
    remove: 'Delete',
    removeWarning: (slot: string) => `The state in “${slot}” will be gone for good.`,
  },
};

const ja: typeof en = {
  states: {
    title: 'どこでもセーブ',
    explanation: '戦闘中でもイベント中でも、その瞬間を保存できます。',
    nameOf: (slot) => SLOTS_JA[slot] ?? (slot.length === 1 ? `スロット ${slot}` : slot),
    empty: '空き',
    damaged: '破損しています',
    save: 'セーブ',
    load: 'ロード',
    overwrite: '上書き',
    overwriteWarning: (slot) => `「${slot}」の内容を置き換えます。`,
    remove: '削除',
    removeWarning: (slot) => `「${slot}」を削除します。元には戻せません。`,
  },
};

export default { en, ja };
