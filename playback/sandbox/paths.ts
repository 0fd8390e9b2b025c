/** Splits a path and resolves `.` and `..`. As on a real disk, the root's parent is the root: nothing lies outside. */
export function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments;
}

export function joinPath(...parts: string[]): string {
  return segmentsOf(parts.join('/')).join('/');
}

export function parentOf(path: string): string {
  return joinPath(path, '..');
}

/** The lower-case extension with its dot, or ''. */
export function extensionOf(path: string): string {
  return /\.[^./]*$/.exec(path)?.[0].toLowerCase() ?? '';
}

/** Equal for names that Windows or macOS would take for the same. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** Decodes a URL's path exactly once. A `%` that starts no valid escape stands for itself. */
export function decodeUrlPath(pathname: string): string {
  return pathname.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

export function encodeUrlPath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}
