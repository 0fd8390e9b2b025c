import { Buffer } from 'buffer';

/** Disk requests and replies as text, since a synchronous XMLHttpRequest cannot return bytes. */
export function toDiskJson(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, converted: unknown) {
    const original = this[key];
    return original instanceof Uint8Array ? { base64: Buffer.from(original).toString('base64') } : converted;
  });
}

export function fromDiskJson(text: string): unknown {
  return JSON.parse(text, (_key, value: { base64?: unknown } | null) =>
    typeof value?.base64 === 'string' ? Buffer.from(value.base64, 'base64') : value,
  );
}
