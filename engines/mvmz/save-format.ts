import type { SaveFormat } from '../../playback/saves/transfer';

export function saveFormatOf(maker: string): SaveFormat {
  const extension = maker === 'MV' ? '.rpgsave' : '.rmmzsave';
  return {
    extension,
    // Plugins keep files of their own beside the saves, in forms that only they know.
    includes: () => true,
    // The options and the index of saves have the same form.
    isSlot: (name) => name.toLowerCase().endsWith(extension) && !/^(config|global)\./i.test(name),
    admit: (files) => [...files],
  };
}
