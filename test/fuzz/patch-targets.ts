import { readCommentCall } from '../../formats/commands/comment-calls';
import { readKeyScript } from '../../formats/key-script';
import { readDatabase } from '../../formats/lcf';
import { fixture } from './file-targets';
import type { Target } from './harness';

export const PATCH_TARGETS: Record<string, () => Target> = {
  'key script': () => ({
    samples: [
      Buffer.from(
        '[Execute]\r\nAction=RegisterCheatEvent\r\nCheat=a.1\r\nValue=4\r\nNext=b\r\n[b]\r\nAction=RegisterKeyUpEvent\r\nKey=(esc)\r\nNext=execute',
      ),
    ],
    parse: (bytes) => readKeyScript(bytes, 1252),
  }),
  'comment command': () => ({
    samples: [Buffer.from('@write_text "a", NV1, 20,, "Say ""hi"" now", Fixed')],
    parse: (bytes) => readCommentCall(Buffer.from(bytes).toString()),
  }),
  'damaged entries': () => ({
    samples: [fixture('project-v1/lcf/RPG_RT.ldb')],
    parse: (bytes) => JSON.stringify(readDatabase(bytes, { codePage: 1252, onDamage: () => undefined })),
  }),
};
