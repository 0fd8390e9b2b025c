/** What never goes into a build, by the reason that is given for it. */
const EXCLUDED: readonly (readonly [reason: string, pattern: RegExp])[] = [
  ['your own saves', /(^|\/)save\d+\.lsd(\.\w+)?$|^(www\/)?save\/|\.(rpgsave|rmmzsave)(\.bak|_)?$/i],
  [
    'editor and work files',
    /(^|\/)(\.|__MACOSX\/|thumbs\.db$|desktop\.ini$)|\.(rpgproject|rmmzproject|r3proj|psd|xcf|kra|clip|ase(prite)?|bak|tmp|log)$|~$|^schema\/\w+\.schema\.json$|(^|\/)data\/Test_\w+\.json$|^easyrpg_log\.txt$/i,
  ],
  [
    "the original runtime's programs",
    /\.(exe|dll|so|dylib|nexe|node)$|^[^/]*\.(pak|app\/.*)$|^(locales\/.*\.pak|swiftshader\/|pnacl\/|icudtl\.dat$|(natives_blob|snapshot_blob|v8_context_snapshot)\.bin$|nw$|nacl_helper|crashpad_handler$)/i,
  ],
];

export function reasonToExclude(path: string): string | undefined {
  return EXCLUDED.find(([, pattern]) => pattern.test(path))?.[0];
}
